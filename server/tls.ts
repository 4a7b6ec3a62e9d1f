import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { createServer, type Server } from 'node:https';
import { messageOf } from '#common/errors.ts';
import { REQUEST_LIMITS } from './limits.ts';
import type { Log } from './log.ts';

const REREAD_MS = 60 * 60 * 1000;

/** Paths of PEM files. */
export interface TlsFiles {
  readonly cert: string;
  readonly key: string;
}

/** The files are read again every hour, so a renewed certificate needs no restart. */
export function createTlsServer({ cert, key }: TlsFiles, listener: RequestListener, log: Log): Server {
  const server = createServer(
    { ...REQUEST_LIMITS, handshakeTimeout: REQUEST_LIMITS.headersTimeout },
    listener,
  );
  const read = (): void => server.setSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
  try {
    read();
  } catch (cause) {
    throw new Error(`The certificate ${cert} and key ${key} cannot be used: ${messageOf(cause)}`, { cause });
  }
  const timer = setInterval(() => {
    try {
      read();
    } catch (error) {
      log('warn', 'certificate-not-renewed', { cause: messageOf(error) });
    }
  }, REREAD_MS).unref();
  return server.on('close', () => clearInterval(timer));
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Origins } from './addresses.ts';
import { type Backups, startBackups } from './backups.ts';
import { type CoopOptions, startCoop } from './coop.ts';
import { REQUEST_LIMITS } from './limits.ts';
import { NO_LOG } from './log.ts';
import { serveSite } from './site.ts';
import { createTlsServer, type TlsFiles } from './tls.ts';

const STOP_GRACE_MS = 2000;
const SWEEP_MS = 20;

export interface ServerOptions extends Omit<CoopOptions, 'isSecure'> {
  siteFolder: string;
  host: string;
  /** 0 picks a free one. */
  port: number;
  tls?: TlsFiles;
  /** Where the owner's worlds are backed up. Without it they are not. */
  backupFolder?: string;
  /** By the first part of a path: what answers in place of the site. It is given the rest of the path. */
  mounts?: Readonly<Record<string, RequestListener>>;
}

export interface RunningServer {
  origins: Origins;
  /** Tells players why, lets downloads finish for a moment, then frees the port. */
  stop(): Promise<void>;
}

function explainListenError(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new Error(
        `Port ${port} is in use. Is Fernwild already running? Stop it, or pick another --port.`,
      );
    case 'EACCES':
      return new Error(`This account may not use port ${port}. Pick a --port above 1023.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return new Error(`${host} is not an address of this machine. Pick another --host.`);
    default:
      return error;
  }
}

function withMounts(
  site: RequestListener,
  mounts: Readonly<Record<string, RequestListener>>,
): RequestListener {
  return (request, response) => {
    const [, first = '', rest] = /^\/([^/?]*)(.*)/.exec(request.url ?? '') ?? [];
    if (!Object.hasOwn(mounts, first)) return site(request, response);
    request.url = rest;
    return mounts[first](request, response);
  };
}

async function closeGently(http: Server): Promise<void> {
  const deadline = setTimeout(() => http.closeAllConnections(), STOP_GRACE_MS);
  const sweeper = setInterval(() => http.closeIdleConnections(), SWEEP_MS);
  await once(http.close(), 'close');
  clearInterval(sweeper);
  clearTimeout(deadline);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { siteFolder, tls, backupFolder, log = NO_LOG } = options;
  let backups: Backups | null = null;
  const site = withMounts(
    serveSite(siteFolder, () => backups?.port ?? null),
    options.mounts ?? {},
  );
  const http = tls ? createTlsServer(tls, site, log) : createServer(REQUEST_LIMITS, site);
  try {
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    throw explainListenError(error as NodeJS.ErrnoException, options);
  }
  const listening = http.address() as AddressInfo;
  const coop = await startCoop(listening, { ...options, isSecure: tls !== undefined }).catch(
    (error: unknown) => {
      http.close();
      throw error;
    },
  );
  http.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!coop.upgrade(request, stream, head)) stream.destroy();
  });
  if (backupFolder) backups = await startBackups(backupFolder, new URL(coop.origins.local), log);
  log('info', 'listening', { address: listening.address, port: listening.port, tls: tls !== undefined });

  async function stop(): Promise<void> {
    await Promise.all([closeGently(http), coop.stop(), backups?.stop()]);
    log('info', 'stopped');
  }

  let stopping: Promise<void> | undefined;
  return { origins: coop.origins, stop: () => (stopping ??= stop()) };
}

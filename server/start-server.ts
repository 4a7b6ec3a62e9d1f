import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Origins } from './addresses.ts';
import { type CoopOptions, startCoop } from './coop.ts';
import { serveSite } from './site.ts';

const STOP_GRACE_MS = 2000;
const SWEEP_MS = 20;

export interface ServerOptions extends CoopOptions {
  siteFolder: string;
  host: string;
  /** 0 picks a free one. */
  port: number;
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

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const http = createServer(serveSite(options.siteFolder));
  try {
    await once(http.listen(options.port, options.host), 'listening');
  } catch (error) {
    throw explainListenError(error as NodeJS.ErrnoException, options);
  }
  const coop = await startCoop(http.address() as AddressInfo, options).catch((error: unknown) => {
    http.close();
    throw error;
  });
  http.on('upgrade', (request, stream, head) => {
    if (!coop.upgrade(request, stream, head)) stream.destroy();
  });

  async function stop(): Promise<void> {
    const deadline = setTimeout(() => http.closeAllConnections(), STOP_GRACE_MS);
    const sweeper = setInterval(() => http.closeIdleConnections(), SWEEP_MS);
    await Promise.all([once(http.close(), 'close'), coop.stop()]);
    clearInterval(sweeper);
    clearTimeout(deadline);
  }

  let stopping: Promise<void> | undefined;
  return { origins: coop.origins, stop: () => (stopping ??= stop()) };
}

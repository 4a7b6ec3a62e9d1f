import { resolve } from 'node:path';
import type { Origins } from '#server/addresses.ts';
import { createLog, type LogFormat } from '#server/log.ts';
import { openResidentWorld } from '#server/resident/resident-world.ts';
import { type RunningServer, startServer } from '#server/start-server.ts';
import type { TlsFiles } from '#server/tls.ts';
import type { TurnOptions } from '#server/turn.ts';
import { printBanner } from './banner.ts';
import { type BuildOptions, buildSite } from './build.ts';
import { openTunnel, type Tunnel } from './tunnel.ts';

const FIRST_PARENT = process.ppid;
const PARENT_CHECK_MS = 250;
const TURN_URL = /^turns?:[^\s/]+$/;

export interface ListenOptions {
  host: string;
  port: number;
}

interface ServeOptions extends BuildOptions, ListenOptions {
  share?: boolean;
  behindProxy?: boolean;
  tlsCert?: string;
  tlsKey?: string;
  backups: string | false;
  world?: string;
  log?: LogFormat;
}

/** Secrets come from the environment, since any user of a machine can read a command line. */
export function turnFrom({ TURN_URLS, TURN_SECRET }: NodeJS.ProcessEnv): TurnOptions | undefined {
  if (!TURN_URLS && !TURN_SECRET) return undefined;
  if (!TURN_URLS || !TURN_SECRET) throw new Error('Set both TURN_URLS and TURN_SECRET, or neither.');
  const urls = TURN_URLS.split(',').map((url) => url.trim());
  const wrong = urls.find((url) => !TURN_URL.test(url));
  if (wrong !== undefined)
    throw new Error(`TURN_URLS has "${wrong}", which is not of the form turn:HOST:PORT.`);
  return { urls, secret: TURN_SECRET };
}

async function share(origins: Origins, isStopping: () => boolean): Promise<Tunnel> {
  console.error('Opening a tunnel');
  const tunnel = await openTunnel(origins.local.replace('localhost', '127.0.0.1'));
  origins.internet = tunnel.origin;
  void tunnel.ended.then((lastWords) => {
    origins.internet = undefined;
    if (!isStopping())
      console.error(`The tunnel has closed, and its address with it. cloudflared said: ${lastWords}`);
  });
  return tunnel;
}

function whenToldToStop(): Promise<unknown> {
  return new Promise((stop) => {
    // npm passes Ctrl+C on as a second signal, so these listeners stay until the end.
    process.on('SIGINT', stop).on('SIGTERM', stop);
    if (process.env.npm_lifecycle_event !== 'start') return;
    // A signal sent to npm alone ends the shell between npm and this process, and goes no further.
    setInterval(() => process.ppid !== FIRST_PARENT && stop(null), PARENT_CHECK_MS).unref();
  });
}

function tlsFrom({
  tlsCert: cert,
  tlsKey: key,
  share: isShared,
}: Partial<ServeOptions>): TlsFiles | undefined {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw new Error('Give both --tls-cert and --tls-key, or neither.');
  if (isShared) throw new Error('--share brings its own HTTPS. Leave out --tls-cert and --tls-key.');
  return { cert, key };
}

export async function serve(options: ServeOptions): Promise<void> {
  const { out: siteFolder, host, port, behindProxy, backups } = options;
  const settings = { turn: turnFrom(process.env), tls: tlsFrom(options), redisUrl: process.env.REDIS_URL };
  const log = createLog(options.log ?? (process.stderr.isTTY ? 'text' : 'json'));
  await buildSite(options);
  const stopSignal = whenToldToStop();
  const resident = options.world
    ? await openResidentWorld(resolve(options.world), siteFolder, log)
    : undefined;
  const backupFolder = backups ? resolve(backups) : undefined;
  let server: RunningServer | undefined;
  let tunnel: Tunnel | undefined;
  let isStopping = false;
  try {
    server = await startServer({
      ...settings,
      siteFolder,
      host,
      port,
      behindProxy,
      backupFolder,
      resident,
      log,
    });
    if (options.share) tunnel = await share(server.origins, () => isStopping);
    printBanner(server.origins, resident?.code);
    await Promise.race([stopSignal, resident?.failure ?? stopSignal]);
  } finally {
    isStopping = true;
    // The world goes first, so that its players hear why.
    await Promise.resolve(resident?.stop()).finally(() => server?.stop());
    tunnel?.close();
  }
}

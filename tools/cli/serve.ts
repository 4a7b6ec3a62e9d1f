import type { Origins } from '#server/addresses.ts';
import { startServer } from '#server/start-server.ts';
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
  return new Promise((resolve) => {
    // npm passes Ctrl+C on as a second signal, so these listeners stay until the end.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    if (process.env.npm_lifecycle_event !== 'start') return;
    // A signal sent to npm alone ends the shell between npm and this process, and goes no further.
    setInterval(() => process.ppid !== FIRST_PARENT && resolve(null), PARENT_CHECK_MS).unref();
  });
}

export async function serve(options: ServeOptions): Promise<void> {
  const { out: siteFolder, host, port, behindProxy } = options;
  const turn = turnFrom(process.env);
  await buildSite(options);
  const server = await startServer({
    siteFolder,
    host,
    port,
    behindProxy,
    turn,
    redisUrl: process.env.REDIS_URL,
  });
  let isStopping = false;
  const stopSignal = whenToldToStop();
  const tunnel = options.share ? await share(server.origins, () => isStopping) : null;
  printBanner(server.origins);
  await stopSignal;
  isStopping = true;
  await server.stop();
  tunnel?.close();
}

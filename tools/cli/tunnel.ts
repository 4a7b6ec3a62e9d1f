import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** cloudflared logs the address inside a box. Its errors name api.trycloudflare.com, outside one. */
const ADDRESS_LINE = /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s/;
const CONNECTED_LINE = /registered.*connIndex=/i;
const PATIENCE_MS = 60_000;
const NOT_INSTALLED = `--share needs cloudflared, which is free and needs no account. Install it, then try again:
  macOS:    brew install cloudflared
  Windows:  winget install Cloudflare.cloudflared
  Linux:    download it from https://github.com/cloudflare/cloudflared/releases`;

export interface Tunnel {
  origin: string;
  /** Resolves, with cloudflared's last words, when the tunnel ends. */
  ended: Promise<string>;
  close(): void;
}

/** Has Cloudflare forward a random HTTPS address to this machine. `command` is the program and any first words. */
export function openTunnel(localOrigin: string, command = ['cloudflared']): Promise<Tunnel> {
  const [program, ...words] = [...command, 'tunnel', '--no-autoupdate', '--url', localOrigin];
  const child = spawn(program, words, { stdio: ['ignore', 'ignore', 'pipe'] });
  const close = (): void => void child.kill();
  const deadline = setTimeout(close, PATIENCE_MS).unref();
  let lastLine = '';
  let origin: string | undefined;
  const ended = new Promise<string>((resolve) => child.on('close', () => resolve(lastLine)));
  // However this process ends, the public address must end with it.
  process.on('exit', close);
  child.on('close', () => process.off('exit', close));

  return new Promise((resolve, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ENOENT' ? new Error(NOT_INSTALLED) : error),
    );
    void ended.then((lastWords) =>
      reject(new Error(`cloudflared opened no tunnel. It last said: ${lastWords}`)),
    );
    createInterface({ input: child.stderr }).on('line', (line) => {
      lastLine = line;
      origin ??= ADDRESS_LINE.exec(line)?.[1];
      if (origin === undefined || !CONNECTED_LINE.test(line)) return;
      clearTimeout(deadline);
      resolve({ origin, ended, close });
    });
  });
}

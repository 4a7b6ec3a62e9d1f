import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SIGNALLING_VERSION } from '#common/signalling/messages.ts';
import { LIMITS, type Limits } from '#server/limits.ts';
import { type ServerOptions, startServer } from '#server/start-server.ts';

/** A folder with these files, which lasts for the current test. */
export function temporaryFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'fernwild-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A server on loopback for the current test. */
export async function startTestServer(limits: Partial<Limits> = {}, options: Partial<ServerOptions> = {}) {
  const server = await startServer({
    siteFolder: temporaryFolder(),
    ...options,
    host: '127.0.0.1',
    port: 0,
    limits: { ...LIMITS, ...limits },
  });
  onTestFinished(server.stop);
  const origin = server.origins.local;

  function connect(query: Record<string, string>, socketOptions?: WebSocket.ClientOptions) {
    const search = new URLSearchParams({ version: String(SIGNALLING_VERSION), ...query });
    const socket = new WebSocket(`${origin}/signal?${search}`, socketOptions);
    const inbox: Buffer[] = [];
    socket.on('message', (data: Buffer) => inbox.push(data));
    async function nextFrame() {
      while (inbox.length === 0) await once(socket, 'message');
      return inbox.shift() as Buffer;
    }
    return {
      socket,
      inbox,
      nextFrame,
      next: async () => JSON.parse(String(await nextFrame())),
      send: (message) => socket.send(JSON.stringify(message)),
      /** Resolves to the refusal, or to the close code where there is none. */
      closed: once(socket, 'close').then(([code, reason]) => String(reason) || code),
    };
  }

  return { ...server, origin, port: Number(new URL(origin).port), connect };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join, relative, sep } from 'node:path';
import { createServer, type Plugin, type ViteDevServer } from 'vite';
import { startCoop } from '#server/coop.ts';
import type { Origins } from '#server/addresses.ts';
import { serveFolder } from '#server/serve-folder.ts';
import { BAKED_FOLDER, ROOT } from './paths.ts';
import type { ListenOptions } from './serve.ts';

const BAKED_FROM = new Set(['assets', 'bake', 'tools']);

/** Vite keeps a list of its public files, and loses track of a folder that a bake has replaced. */
const SERVE_BAKED: Plugin = {
  name: 'serve-baked',
  configureServer: ({ middlewares }) => void middlewares.use(serveFolder(BAKED_FOLDER)),
};

/** Node never reloads a module, so each bake gets a process of its own. */
async function bakeAfresh(): Promise<boolean> {
  const baker = spawn(process.execPath, [join(ROOT, 'scripts', 'fernwild.js'), 'bake'], { stdio: 'inherit' });
  await once(baker, 'exit');
  return baker.exitCode === 0;
}

function rebakeOnChange(vite: ViteDevServer): void {
  let latest = Promise.resolve();
  let isQueued = false;
  vite.watcher.on('all', (_event, path) => {
    if (isQueued || !BAKED_FROM.has(relative(ROOT, path).split(sep)[0])) return;
    isQueued = true;
    latest = latest.then(async () => {
      isQueued = false;
      if ((await bakeAfresh()) && !isQueued) vite.ws.send({ type: 'full-reload' });
    });
  });
}

/** Vite's development server, with the co-op server on the same port. */
export async function develop({ host, port }: ListenOptions): Promise<Origins> {
  await bakeAfresh();
  const vite = await createServer({
    root: ROOT,
    plugins: [SERVE_BAKED],
    server: { host, port, strictPort: true },
  });
  const { httpServer } = await vite.listen();
  const coop = await startCoop(httpServer?.address() as AddressInfo);
  httpServer?.on('upgrade', coop.upgrade);
  rebakeOnChange(vite);
  return coop.origins;
}

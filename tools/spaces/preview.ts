import { resolve, sep } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { develop } from '../cli/dev.ts';
import type { ListenOptions } from '../cli/serve.ts';
import { MANIFEST_FILE, manifestPathIn } from './folder.ts';

const MOUNT = 'preview';

function offerFolder(folder: string): Plugin {
  return {
    name: 'space-preview',
    configureServer({ middlewares, watcher, ws }) {
      const serveFile = sirv(folder, { dev: true });
      middlewares.use(`/${MOUNT}`, (request, response) => serveFile(request, response));
      watcher.add(folder).on('all', (_event, path) => {
        if (path.startsWith(folder + sep)) ws.send({ type: 'full-reload' });
      });
    },
  };
}

/** Plays an author's folder, and loads it again whenever a file in it changes. */
export async function previewSpace(folder: string, options: ListenOptions): Promise<void> {
  manifestPathIn(folder);
  const { local } = await develop(options, [offerFolder(resolve(folder))]);
  console.log(`Play the space at ${local}/?space=${MOUNT}/${MANIFEST_FILE}`);
}

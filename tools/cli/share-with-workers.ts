import { basename, dirname, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const WORKER_ADDRESS = /new URL\('([^']+\.worker\.ts)', import\.meta\.url\)/g;
/** What is shared goes in three files, which compress better than one for each mix of users. Workers load the first two. */
const groups: Rolldown.CodeSplittingGroup[] = Object.entries({
  common: /[\\/](common|comlink)[\\/]|preload-helper/,
  geometry: /[\\/](three|bake|client[\\/](land|flora))[\\/]/,
  interface: /[\\/]client[\\/](ui|input|storage)[\\/]/,
}).map(([name, test]) => ({ name, test, tags: ['$initial'], minShareCount: 2 }));

/** Vite bundles each worker alone, so a player would download three and `common` once for each thread. */
export function shareWithWorkers(): Plugin {
  return {
    name: 'share-with-workers',
    apply: 'build',
    enforce: 'pre',
    // Vite's wrapper around a lazy import takes itself to be in a page.
    config: () => ({
      define: { 'window.dispatchEvent': 'self.dispatchEvent' },
      build: {
        rolldownOptions: { output: { codeSplitting: { groups } } },
        modulePreload: {
          polyfill: false,
          resolveDependencies: (_file, needed, { hostId }) => (hostId.includes('.worker') ? [] : needed),
        },
      },
    }),
    transform: {
      filter: { code: WORKER_ADDRESS },
      handler(code, importer) {
        return code.replaceAll(WORKER_ADDRESS, (_address, path: string) => {
          const id = resolve(dirname(importer), path);
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id, name: basename(id, '.ts') })}`;
        });
      },
    },
  };
}

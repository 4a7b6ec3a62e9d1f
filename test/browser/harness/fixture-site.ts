import { basename, resolve } from 'node:path';
import { build } from 'vite';

/** Bundles a folder with an index.html as the game is bundled, for testing one part alone. Returns the site. */
export async function buildFixtureSite(folder: string, alias: Record<string, string> = {}): Promise<string> {
  const outDir = resolve('.cache', 'fixture-sites', basename(folder));
  await build({
    root: folder,
    configFile: resolve('vite.config.ts'),
    mode: 'production',
    resolve: { alias },
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  });
  return outDir;
}

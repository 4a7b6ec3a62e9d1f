import { join } from 'node:path';
import { bakeIsland } from '#tools/baking/bake-island.ts';
import { copyAppFiles } from './app-files.ts';
import { CACHE_FOLDER } from './paths.ts';

const BAR_CELLS = 24;
const CLEAR_LINE = '\r\u001b[K';

function showProgress(stepName: string, done: number, total: number): void {
  const filled = Math.round((BAR_CELLS * done) / total);
  const line = `Baking [${'#'.repeat(filled).padEnd(BAR_CELLS)}] ${done}/${total} ${stepName}`;
  process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
}

/** Bakes the bundled spaces into a site, and shows progress. */
export async function bakeSpaces(siteFolder: string): Promise<void> {
  await bakeIsland({
    outFolder: join(siteFolder, 'spaces', 'island'),
    cacheFolder: join(CACHE_FOLDER, 'bake'),
    onProgress: showProgress,
  });
  copyAppFiles(siteFolder);
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

import { join } from 'node:path';
import { course } from '#assets/spaces/course.ts';
import { hub } from '#assets/spaces/hub.ts';
import { museum } from '#assets/spaces/museum.ts';
import { workshop } from '#assets/spaces/workshop.ts';
import { bakeBundled } from '#tools/baking/bake-bundled.ts';
import { bakeIsland } from '#tools/baking/bake-island.ts';
import { writeSpace } from '#tools/baking/write-space.ts';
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
  for (const [name, space] of Object.entries({ hub, museum, course, workshop }))
    writeSpace(join(siteFolder, 'spaces', name), bakeBundled(name, space));
  copyAppFiles(siteFolder);
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

import { execFileSync } from 'node:child_process';
import { buildSite } from '../cli/build.ts';
import { SITE_FOLDER } from '../cli/paths.ts';

/** Builds the game, and returns the JSON that a script prints about it. Browsers are the tests' business. */
export async function measureInBrowser<Measured>(script: string): Promise<Measured> {
  await buildSite({ out: SITE_FOLDER, compress: true });
  return JSON.parse(
    execFileSync(process.execPath, ['--import', 'tsx', script], { encoding: 'utf8' }),
  ) as Measured;
}

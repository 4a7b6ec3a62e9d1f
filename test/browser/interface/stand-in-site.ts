import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { buildFixtureSite } from '../harness/fixture-site.ts';

const FOLDER = '.cache/stand-in-game';

/** The game's own index.html, loading the stand-in game. */
export async function buildStandInSite(): Promise<string> {
  const page = await readFile('index.html', 'utf8');
  const standIn = page
    .replace('/client/main.ts', '../../test/browser/interface/page.ts')
    .replaceAll('"/client/', '"../../client/');
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/index.html`, standIn);
  return buildFixtureSite(FOLDER);
}

import { execFileSync } from 'node:child_process';
import { buildSite } from '../cli/build.ts';
import { SITE_FOLDER } from '../cli/paths.ts';
import type { Comparison } from './measure.ts';

/** The whole game in a browser. Browsers are the tests' business, so they run the page. */
export async function compare(): Promise<Comparison> {
  await buildSite({ out: SITE_FOLDER, compress: true });
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'test/browser/play-bench/run.ts'], {
    encoding: 'utf8',
  });
  const measured = JSON.parse(output) as Pick<Comparison, 'ours' | 'peer' | 'notes'>;
  return { ...measured, unit: 'ms/frame', peerName: '250 of three’s SkinnedMeshes' };
}

import { measureInBrowser } from './in-browser.ts';
import type { Comparison } from './measure.ts';

type Measured = Pick<Comparison, 'ours' | 'peer' | 'notes'>;

/** The whole game in a browser. */
export async function compare(): Promise<Comparison> {
  const measured = await measureInBrowser<Measured>('test/browser/play-bench/run.ts');
  return { ...measured, unit: 'ms/frame', peerName: '250 of three’s SkinnedMeshes' };
}

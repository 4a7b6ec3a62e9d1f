import { execFileSync } from 'node:child_process';
import { type Comparison, demand } from './measure.ts';
import { installPeer, peerTitle } from './peers.ts';

const PEER = '@three.ez/instanced-mesh';
const CREATURES = 1000;

interface Results {
  bones: number;
  sides: { milliseconds: number; drawn: number }[];
}

/** The main thread's time for a crowd of animated creatures. Browsers are the tests' business, so they run the page. */
export function compare(): Promise<Comparison> {
  const command = ['--import', 'tsx', 'test/browser/skinning-page/run.ts', installPeer(PEER)];
  const { bones, sides } = JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8' }),
  ) as Results;
  for (const { drawn } of sides) demand(drawn === CREATURES, `one side drew ${drawn} creatures`);
  return Promise.resolve({
    unit: 'ms/frame',
    ours: sides[0].milliseconds,
    peer: sides[1].milliseconds,
    peerName: peerTitle(PEER),
    notes: [
      `Medians of script time. Each side drew ${CREATURES} creatures.`,
      `Ours have ${bones} bones and cross-fade. The peer's have 25, and play one clip.`,
    ],
  });
}

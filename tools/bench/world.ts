import { join } from 'node:path';
import { percentile } from '#common/math/scalar.ts';
import { toTicks } from '#common/time.ts';
import { bakeSpaces } from '../cli/bake.ts';
import { BAKED_FOLDER } from '../cli/paths.ts';
import { runBusyWorld } from './busy-world.ts';
import { type Comparison, mean } from './measure.ts';
import { peerTitle } from './peers.ts';
import { timeRecastCrowd } from './recast-crowd.ts';

/** A whole minute, so that the mean includes the saving of every creature. */
const SCENARIO = { creatures: 10_000, players: 8, pieces: 2000, ticks: toTicks(60) };
const TEEMING = { creatures: 100_000, ticks: toTicks(20) };

/** The game's whole tick on the island, against recast's tick for as many bare agents. */
export async function compare(): Promise<Comparison> {
  await bakeSpaces(BAKED_FOLDER);
  const spaceFolder = join(BAKED_FOLDER, 'spaces', 'island');
  const ours = await runBusyWorld({ ...SCENARIO, spaceFolder });
  const teeming = await runBusyWorld({ ...SCENARIO, ...TEEMING, spaceFolder });
  const peer = await timeRecastCrowd(SCENARIO.creatures);
  const sections = Object.entries(ours.sections).map(([name, time]) => `${name} ${time.toFixed(2)}`);
  const [median, worstPercent] = [0.5, 0.99].map((share) => percentile(ours.tickTimes, share).toFixed(2));
  return {
    unit: 'ms/tick',
    ours: mean(ours.tickTimes),
    peer: peer.tickMs,
    peerName: peerTitle('recast-navigation'),
    notes: [
      `Ours is the mean. The median is ${median} ms, and the 99th percentile ${worstPercent} ms.`,
      `Sections, in ms by the clock: ${sections.join(', ')}.`,
      `${ours.alive} creatures made ${ours.decisionsPerTick.toFixed(0)} decisions a tick.`,
      `Each player walked at ${ours.walkingSpeed.toFixed(1)} m/s and got ${ours.bytesPerPlayerSecond.toFixed(0)} B/s.`,
      `With ${teeming.alive} creatures the mean was ${mean(teeming.tickTimes).toFixed(2)} ms, at ${teeming.decisionsPerTick.toFixed(0)} decisions a tick.`,
      `The peer's is the median. Its agents averaged ${peer.meanSpeed.toFixed(1)} m/s.`,
    ],
  };
}

import { type CrowdRun, runErrands } from './errands.ts';
import { createGameCrowd } from './game-crowd.ts';
import type { Comparison } from './measure.ts';
import { peerTitle } from './peers.ts';
import { timeRecastCrowd } from './recast-crowd.ts';

const AGENTS = 10_000;

function describe(side: string, { meanSpeed, inTrunks, inOthers }: CrowdRun): string {
  return `${side} agents averaged ${meanSpeed.toFixed(1)} m/s. At the end ${inTrunks} stood in a trunk, and ${inOthers} in another.`;
}

/** The game's steering, with nobody asleep between legs, against recast's crowd. */
export async function compare(): Promise<Comparison> {
  const ours = runErrands(AGENTS, createGameCrowd);
  const peer = await timeRecastCrowd(AGENTS);
  return {
    unit: 'ms/tick',
    ours: ours.tickMs,
    peer: peer.tickMs,
    peerName: peerTitle('recast-navigation'),
    notes: [describe('Our', ours), describe("The peer's", peer)],
  };
}

import { bvhWalkers } from './bvh-walker.ts';
import { gameWalkers } from './game-walker.ts';
import type { Comparison } from './measure.ts';
import { peerTitle } from './peers.ts';
import { scatterRocks, type WalkResult, walkAmong } from './rock-field.ts';

/** The sides take turns, and each keeps its best round, so that neither pays for compiling the other. */
const ROUNDS = 5;

function describe(side: string, { meanSpeed, groundedShare }: WalkResult): string {
  return `${side} capsules averaged ${meanSpeed.toFixed(1)} m/s, and stood for ${(groundedShare * 100).toFixed(0)}% of moves.`;
}

/** The game's whole swept movement step, against three-mesh-bvh's push out of overlaps. */
export async function compare(): Promise<Comparison> {
  const rocks = scatterRocks();
  const sides = [gameWalkers(rocks), await bvhWalkers(rocks)];
  const rounds = Array.from({ length: ROUNDS }, () => sides.map((side) => walkAmong(rocks, side)));
  const [ours, peer] = sides.map((_, side) => Math.min(...rounds.map((round) => round[side].microseconds)));
  const notes = [describe('Our', rounds[0][0]), describe("The peer's", rounds[0][1])];
  return { unit: 'us/move', ours, peer, peerName: peerTitle('three-mesh-bvh'), notes };
}

import { createLeg, createPose, poseOnLeg } from '#common/creatures/leg.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { offsetByRank } from '../groups.ts';
import { loadLeg } from '../leg-table.ts';
import { chance, distanceTo, type Mind, pick } from '../mind.ts';
import { goTo } from '../motion.ts';

/** It stays put within this many spacings of its place, plus these metres. */
const CONTENT_SPACINGS = 0.6;
const CONTENT_METRES = 2;
/** Metres behind at which it hurries, and by how much. */
const STRAGGLING = 20;
const HURRY = 1.5;
/** The chance that a straggler leaves a leg to its other habits, which gets it out of dead ends. */
const DAWDLE_CHANCE = 0.15;
const PACE = [0.9, 1] as const;

const leaderLeg = createLeg();
const place = createPose();

/** Keeps its own place in a loose formation around where the leader is going. */
export function herd(mind: Mind, { spacing }: BehaviourNamed<'herd'>): boolean {
  const { creatures, table, slot } = mind;
  if (!mind.isDue || table.leader[slot] === slot) return false;
  poseOnLeg(loadLeg(creatures.legs, table.leader[slot], leaderLeg), leaderLeg.endTick, place);
  offsetByRank(table, slot, spacing, place);
  const distance = distanceTo(mind, place);
  if (distance < spacing * CONTENT_SPACINGS + CONTENT_METRES || chance(mind, DAWDLE_CHANCE)) return false;
  goTo(mind, place, mind.walker.walkSpeed * (distance > STRAGGLING ? HURRY : pick(mind, PACE)));
  return true;
}

import { createLeg, createPose, poseOnLeg } from '#common/creatures/leg.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { offsetByRank } from '../groups.ts';
import { shunPeople } from '../leaving.ts';
import { loadLeg } from '../leg-table.ts';
import { chance, distanceTo, type Mind, pick } from '../mind.ts';
import { goTo } from '../motion.ts';
import { isHelpless } from '../youth.ts';

/** Its urge to follow rises from nothing to `STRONGEST_URGE` between these many spacings from its place. */
const CONTENT_SPACINGS = 0.4;
const ANXIOUS_SPACINGS = 2;
/** Metres added to both, so that small creatures do not fuss. */
const LEEWAY = 2;
/** Under 1, so that a straggler leaves some legs to its other habits, which gets it out of dead ends. */
const STRONGEST_URGE = 0.9;
/** Metres behind at which it hurries, and by how much. */
const STRAGGLING = 20;
const HURRY = 1.5;
/** The young keep to the middle of the herd, at this share of the usual spacing. */
const YOUNG_SPACING = 0.45;
const PACE = [0.9, 1] as const;

const leaderLeg = createLeg();
const place = createPose();

/** Keeps its own place in a loose formation around where the leader is going. */
export function herd(mind: Mind, { spacing }: BehaviourNamed<'herd'>): boolean {
  const { creatures, table, slot } = mind;
  if (!mind.isDue || table.leader[slot] === slot) return false;
  poseOnLeg(loadLeg(creatures.legs, table.leader[slot], leaderLeg), leaderLeg.endTick, place);
  offsetByRank(table, slot, isHelpless(creatures, slot) ? spacing * YOUNG_SPACING : spacing, place);
  const distance = distanceTo(mind, place);
  const urge = smoothstep(spacing * CONTENT_SPACINGS, spacing * ANXIOUS_SPACINGS + LEEWAY, distance - LEEWAY);
  if (!chance(mind, urge * STRONGEST_URGE)) return false;
  if (shunPeople(mind)) return true;
  goTo(mind, place, mind.walker.walkSpeed * (distance > STRAGGLING ? HURRY : pick(mind, PACE)));
  return true;
}

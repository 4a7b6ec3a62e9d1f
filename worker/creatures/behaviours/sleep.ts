import { hashUnit } from '#common/math/random.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { depthAt } from '../../pathing/terrain.ts';
import { type Mind, pick } from '../mind.ts';
import { comeToRest, stand } from '../motion.ts';
import { isInTheWay } from '../surroundings.ts';

/** Each keeps its own hours, up to this much later, so that a herd does not drop as one. */
const LATENESS_HOURS = 0.3;
const NAP_SECONDS = [18, 25] as const;
const WAKING_SECONDS = 3;

function isBedtime(mind: Mind, { from, to }: BehaviourNamed<'sleep'>): boolean {
  const hour = (mind.creatures.hour + 24 - hashUnit(mind.slot, 0) * LATENESS_HOURS) % 24;
  return from <= to ? hour >= from && hour < to : hour >= from || hour < to;
}

/** Lies down on dry ground during its hours of rest, unless it senses a person. */
export function sleep(mind: Mind, hours: BehaviourNamed<'sleep'>): boolean {
  if (mind.noticed !== null) {
    if (mind.current.activity !== 'sleep') return false;
    stand(mind, 'alert', WAKING_SECONDS);
    return true;
  }
  if (!mind.isDue || !isBedtime(mind, hours)) return false;
  if (depthAt(mind.terrain.land, mind.pose.x, mind.pose.z) > 0 || isInTheWay(mind)) return false;
  if (!comeToRest(mind)) stand(mind, 'sleep', pick(mind, NAP_SECONDS));
  return true;
}

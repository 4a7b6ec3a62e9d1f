import { lerp } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { chance, type Mind, pick } from '../mind.ts';
import { CALL_SECONDS, stand } from '../motion.ts';
import { isInTheWay } from '../surroundings.ts';

const GRAZING_SECONDS = [4, 11] as const;
const LOOKING_SECONDS = [2, 4] as const;
/** With its head up, the chance that it calls, and otherwise that it looks about rather than rests. */
const CALL_CHANCE = 0.07;
const ALERT_CHANCE = 0.5;

/** Pauses to feed, and between mouthfuls to look about or call. `share` is how often it chooses to. */
export function graze(mind: Mind, { share }: BehaviourNamed<'graze'>): boolean {
  if (!mind.isDue || mind.pose.speed > 0 || mind.table.failures[mind.slot] > 0) return false;
  const hasJustWalked = mind.current.activity === 'move';
  if (!chance(mind, hasJustWalked ? lerp(share, 1, share) : share) || isInTheWay(mind)) return false;
  if (mind.current.activity !== 'graze') stand(mind, 'graze', pick(mind, GRAZING_SECONDS));
  else if (chance(mind, CALL_CHANCE)) stand(mind, 'call', CALL_SECONDS);
  else stand(mind, chance(mind, ALERT_CHANCE) ? 'alert' : 'idle', pick(mind, LOOKING_SECONDS));
  return true;
}

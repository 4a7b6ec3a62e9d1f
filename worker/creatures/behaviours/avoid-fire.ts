import type { BehaviourNamed } from '#common/space/life.ts';
import { bearingTo, distanceTo, type Mind } from '../mind.ts';
import { go } from '../motion.ts';

const PACE = 0.6;
/** Metres past the edge of the firelight that it backs off to. */
const OVERSHOOT = 3;

/** Backs out of a fire's ring. Once it is outside, its legs go round the ring as round a rock. */
export function avoidFire(mind: Mind, { distance }: BehaviourNamed<'avoid-fire'>): boolean {
  for (const fire of mind.creatures.fires) {
    const depth = distance - distanceTo(mind, fire);
    if (depth <= 0) continue;
    go(mind, bearingTo(mind, fire) + Math.PI, mind.kind.life.motion.run * PACE, depth + OVERSHOOT);
    return true;
  }
  return false;
}

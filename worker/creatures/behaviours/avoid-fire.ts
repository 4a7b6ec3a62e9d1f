import type { BehaviourNamed } from '#common/space/life.ts';
import { firesNear } from '../fires.ts';
import { bearingTo, distanceTo, type Mind } from '../mind.ts';
import { go } from '../motion.ts';

const PACE = 0.6;
/** Metres past the edge of the firelight that it backs off to. */
const OVERSHOOT = 3;

/** Backs out of a fire's ring. Once it is outside, its legs go round the ring as round a rock. */
export function avoidFire(mind: Mind, { distance }: BehaviourNamed<'avoid-fire'>): boolean {
  const fires = firesNear(mind.creatures.fires, mind.pose, distance);
  if (fires.length === 0) return false;
  if (!mind.isDue && mind.current.speed > mind.walker.walkSpeed) return true;
  const fire = fires.reduce((nearest, next) =>
    distanceTo(mind, next) < distanceTo(mind, nearest) ? next : nearest,
  );
  const depth = distance - distanceTo(mind, fire);
  go(mind, bearingTo(mind, fire) + Math.PI, mind.kind.life.motion.run * PACE, depth + OVERSHOOT);
  return true;
}

import type { GroundPoint } from '#common/math/point.ts';
import { distanceTo, type Mind } from './mind.ts';
import { comeToRest, turnToFace } from './motion.ts';

/** Metres. It would circle for ever to face something nearer than this. */
const UNDERFOOT = 1;

/** Turns to a thing and stops, so as to work on it. True once it stands ready. */
export function isSquaredUp(mind: Mind, thing: Readonly<GroundPoint>): boolean {
  const isUnderfoot = distanceTo(mind, thing) < Math.max(UNDERFOOT, mind.walker.front / 2);
  return (isUnderfoot || !turnToFace(mind, thing)) && !comeToRest(mind);
}

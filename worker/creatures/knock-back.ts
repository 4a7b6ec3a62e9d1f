import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { isObstructed } from '../pathing/free-spot.ts';
import { isScreened } from '../pathing/sight-line.ts';
import { isOpenAt, isWalkable } from '../pathing/terrain.ts';
import { slotOfId } from './casting.ts';
import { enterMind } from './mind.ts';
import { isAirborne, perform } from './motion.ts';
import { putAt } from './slots.ts';
import type { Creatures } from './state.ts';

const REELING_SECONDS = 0.4;

/** Throws a living creature that is reeling from a blow away from it, if there is clear ground there. */
export function knockBack(
  creatures: Creatures,
  id: number,
  from: Readonly<GroundPoint>,
  metres: number,
): void {
  const slot = slotOfId(id);
  const mind = enterMind(creatures, slot);
  const { pose, terrain, walker } = mind;
  const gap = groundDistance(pose, from);
  if (gap === 0 || mind.current.activity !== 'flinch' || isAirborne(mind)) return;
  const x = pose.x + ((pose.x - from.x) / gap) * metres;
  const z = pose.z + ((pose.z - from.z) / gap) * metres;
  const isClear =
    isOpenAt(terrain, x, z) &&
    isWalkable(terrain, walker, x, z) &&
    !isObstructed(terrain, walker, x, z, Math.max(walker.radius, walker.front, walker.back)) &&
    !isScreened(terrain, pose, { x, z }, walker.stepOver, 'anything');
  if (!isClear) return;
  // The picture slides into any leg that starts elsewhere, so this reads as a stagger.
  putAt(creatures, slot, { x, z }, pose.yaw);
  perform(enterMind(creatures, slot), 'flinch', REELING_SECONDS);
}

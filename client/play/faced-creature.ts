import { turnToFace } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { captiveAt } from '../replica/tames.ts';

/** A creature is named when it is this near, and this close to the line of sight. */
const QUARRY_METRES = 8;
const QUARRY_RADIANS = 0.15;

/** The nearest wild creature that the hunter faces. */
export function facedCreature({ herd, known, clock }: Replica, hunter: SeenHunter): SeenCreature | undefined {
  let nearest: SeenCreature | undefined;
  let nearestMetres = QUARRY_METRES;
  for (const creature of herd.values()) {
    const { pose, life } = creature;
    const metres = length2(pose.x - hunter.x, pose.z - hunter.z);
    if (metres >= nearestMetres || creature.health === 0) continue;
    // Not a flyer far overhead, nor what lives in a cave below.
    if (Math.abs(creature.groundY - hunter.y) > QUARRY_METRES) continue;
    // These have tags of their own.
    if (known.tames.all.has(creature.id) || captiveAt(known.tames, creature.id, clock.shownTick)?.isTempted)
      continue;
    const offAim = Math.abs(turnToFace(hunter, hunter.yaw, pose));
    if (offAim > QUARRY_RADIANS + Math.atan2(life.body.front, metres)) continue;
    nearest = creature;
    nearestMetres = metres;
  }
  return nearest;
}

import { createLeg, createPose, type Pose, poseOnLeg } from '#common/creatures/leg.ts';
import { lineAt } from '#common/grid.ts';
import { length2 } from '#common/math/point.ts';
import { MAX_LEG_LENGTH } from '../pathing/steer.ts';
import { NONE } from './buckets.ts';
import { legStartX, legStartZ, loadLeg, mostTravelled } from './leg-table.ts';
import type { Creatures } from './state.ts';
import { Stage } from './table.ts';

const legScratch = createLeg();
const poseScratch = createPose();

export function presentPose(creatures: Creatures, slot: number, out: Pose): Pose {
  return poseOnLeg(loadLeg(creatures.legs, slot, legScratch), creatures.tick, out);
}

function isWithin(creatures: Creatures, slot: number, x: number, z: number, radius: number): boolean {
  const { legs } = creatures;
  const fromStart = length2(legStartX(legs, slot) - x, legStartZ(legs, slot) - z);
  const doubt = mostTravelled(legs, slot, creatures.tick);
  if (Math.abs(fromStart - radius) >= doubt) return fromStart <= radius;
  const pose = presentPose(creatures, slot, poseScratch);
  return length2(pose.x - x, pose.z - z) <= radius;
}

/** Fills `out` with the slots of the creatures and carcasses whose middle is within `radius`. */
export function slotsNear(
  creatures: Creatures,
  x: number,
  z: number,
  radius: number,
  out: number[],
  includesHidden = false,
): number[] {
  const { grid } = creatures.habitat.land;
  const { first, next } = creatures.cells;
  const span = radius + MAX_LEG_LENGTH;
  const lastRow = lineAt(grid, z + span);
  const lastColumn = lineAt(grid, x + span);
  let count = 0;
  for (let row = lineAt(grid, z - span); row <= lastRow; row++) {
    for (let column = lineAt(grid, x - span); column <= lastColumn; column++) {
      for (let slot = first[row * grid.side + column]; slot !== NONE; slot = next[slot]) {
        if (!includesHidden && creatures.table.stage[slot] !== Stage.present) continue;
        if (isWithin(creatures, slot, x, z, radius)) out[count++] = slot;
      }
    }
  }
  out.length = count;
  return out;
}

import { createLeg, createPose, type Pose, poseOnLeg } from '#common/creatures/leg.ts';
import { lineAt } from '#common/grid.ts';
import { length2 } from '#common/math/point.ts';
import { MAX_LEG_LENGTH } from '../pathing/steer.ts';
import { NONE } from './buckets.ts';
import { loadLeg, mayPass, staysWithin } from './leg-table.ts';
import type { Creatures } from './state.ts';
import { Stage } from './table.ts';

const legScratch = createLeg();
const poseScratch = createPose();

export function presentPose(creatures: Creatures, slot: number, out: Pose): Pose {
  return poseOnLeg(loadLeg(creatures.legs, slot, legScratch), creatures.tick, out);
}

function isWithin(creatures: Creatures, slot: number, x: number, z: number, radius: number): boolean {
  if (staysWithin(creatures.legs, slot, x, z, radius)) return true;
  const pose = presentPose(creatures, slot, poseScratch);
  return length2(pose.x - x, pose.z - z) <= radius;
}

/** Writes to `out` the slots whose legs may come within `radius`, hidden ones too, and returns their count. */
export function slotsPassing(
  { habitat, cells, legs }: Creatures,
  x: number,
  z: number,
  radius: number,
  out: number[],
): number {
  const { grid } = habitat.land;
  const { first, next } = cells;
  const span = radius + MAX_LEG_LENGTH;
  const lastRow = lineAt(grid, z + span);
  const lastColumn = lineAt(grid, x + span);
  let count = 0;
  for (let row = lineAt(grid, z - span); row <= lastRow; row++) {
    for (let column = lineAt(grid, x - span); column <= lastColumn; column++) {
      for (let slot = first[row * grid.side + column]; slot !== NONE; slot = next[slot]) {
        if (mayPass(legs, slot, x, z, radius)) out[count++] = slot;
      }
    }
  }
  return count;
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
  const passing = slotsPassing(creatures, x, z, radius, out);
  let count = 0;
  for (let index = 0; index < passing; index++) {
    const slot = out[index];
    if (!includesHidden && creatures.table.stage[slot] !== Stage.present) continue;
    if (isWithin(creatures, slot, x, z, radius)) out[count++] = slot;
  }
  out.length = count;
  return out;
}

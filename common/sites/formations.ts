import { groundDistance, length2, type Point } from '../math/point.ts';
import { createRandom, hashBits, randomBetween, randomUnit } from '../math/random.ts';
import { lerp } from '../math/scalar.ts';
import type { Cave } from '../space/site.ts';
import { boundsOf, createPlanSpot, planAt } from './cave-plan.ts';

const TRIES = 2600;
/** Each kind stands between these distances from the wall, keeps `apart` from its like, and starts this deep. */
const KINDS = [
  { kind: 'crystal', toWall: [-7, -4], apart: 26, depth: 48, radius: [1.5, 2], height: [4.8, 6.8] },
  { kind: 'crystal', toWall: [-2.8, -1.6], apart: 11, depth: 14, radius: [0.55, 1], height: [1.5, 3] },
  { kind: 'column', toWall: [-10, -6.2], apart: 13, depth: 30, radius: [1, 1.5], height: [19, 19] },
  { kind: 'stalagmite', toWall: [-6, -1.5], apart: 6, depth: 5, radius: [0.4, 0.85], height: [1.3, 4] },
] as const;
/** Metres left between two formations, and beside the straight way from room to room. */
const GAP = 1.2;
const AISLE = 2;

/** Something that stands on a cave's floor. */
export interface Formation extends Point {
  readonly kind: (typeof KINDS)[number]['kind'];
  readonly radius: number;
  readonly height: number;
}

function blocksAisle({ rooms }: Cave, { x, z, radius }: Formation): boolean {
  return rooms.slice(1).some((room) => {
    const dx = room.x - rooms[room.from].x;
    const dz = room.z - rooms[room.from].z;
    const length = length2(dx, dz);
    const before = ((room.x - x) * dx + (room.z - z) * dz) / length;
    const aside = ((room.x - x) * dz - (room.z - z) * dx) / length;
    const clearance = AISLE + radius;
    return before > -clearance && before < length + clearance && Math.abs(aside) < clearance;
  });
}

export function formationsOf(cave: Cave): Formation[] {
  const random = createRandom(hashBits(cave.x, cave.z));
  const { west, east, north, south } = boundsOf(cave, 0);
  const spot = createPlanSpot();
  const placed: Formation[] = [];
  for (const rule of KINDS) {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const x = randomBetween(random, west, east);
      const z = randomBetween(random, north, south);
      const { toWall, depth, floor } = planAt(cave, x, z, spot);
      if (toWall < rule.toWall[0] || toWall > rule.toWall[1] || depth < rule.depth) continue;
      const size = randomUnit(random);
      const radius = lerp(rule.radius[0], rule.radius[1], size);
      const height = lerp(rule.height[0], rule.height[1], size);
      const formation = { kind: rule.kind, x, y: floor, z, radius, height };
      const isCrowded = placed.some(
        (other) =>
          groundDistance(other, formation) <
          (other.kind === rule.kind ? rule.apart : other.radius + radius + GAP),
      );
      if (!isCrowded && !blocksAisle(cave, formation)) placed.push(formation);
    }
  }
  return placed;
}

import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import type { Life } from '#common/space/life.ts';
import { isBehindLand } from '../pathing/sight-line.ts';
import { isOpenAt, isWalkable } from '../pathing/terrain.ts';
import { settleGroup } from './arrival.ts';

import type { Creatures } from './state.ts';

interface Part {
  readonly role: Life['range']['opening'];
  readonly size: number;
  /** Metres from the start and radians off its view, best first. */
  readonly distances: readonly number[];
  readonly bearings: readonly number[];
}

const PARTS: readonly Part[] = [
  { role: 'herd', size: 4, distances: [27, 24, 30], bearings: [0.2, -0.2, 0, 0.45, -0.45, 0.7, -0.7] },
  { role: 'prey', size: 5, distances: [12, 15, 9], bearings: [-0.35, 0.35, 0, -0.9, 0.9, -1.6, 1.6] },
  { role: 'giant', size: 2, distances: [75, 60, 90, 110, 50], bearings: [-0.3, 0.3, -0.1, 0.1, -0.55, 0.55] },
  { role: 'flock', size: 3, distances: [70, 90, 55], bearings: [0.45, -0.45, 0.8, -0.8, 1.3, -1.3] },
  { role: 'prey', size: 6, distances: [30, 22, 38], bearings: [-1, 1, -1.8, 1.8, 3] },
];
const EYE_HEIGHT = 1.7;

/** The best spot for a part: walkable, and in sight from the start if any is. */
function findSpot(creatures: Creatures, species: number, part: Part): Point | null {
  const { safeSpot, terrain } = creatures;
  const { land } = terrain;
  const { walker, life } = creatures.kinds[species];
  const eye = { x: safeSpot.x, y: land.heightAt(safeSpot.x, safeSpot.z) + EYE_HEIGHT, z: safeSpot.z };
  let hidden: Point | null = null;
  for (const bearing of part.bearings) {
    for (const distance of part.distances) {
      const x = safeSpot.x + forwardX(safeSpot.yaw + bearing) * distance;
      const z = safeSpot.z + forwardZ(safeSpot.yaw + bearing) * distance;
      if (!isOpenAt(terrain, x, z) || !isWalkable(terrain, walker, x, z)) continue;
      const spot = { x, y: land.heightAt(x, z) + life.body.height / 2, z };
      if (!isBehindLand(terrain, eye, spot)) return spot;
      hidden ??= spot;
    }
  }
  return hidden;
}

/** Sets the scene that a newcomer first sees. False while the land around the start has yet to arrive. */
export function stageOpening(creatures: Creatures): boolean {
  const { safeSpot, terrain, newcomers } = creatures;
  if (!isOpenAt(terrain, safeSpot.x, safeSpot.z)) return false;
  for (const part of PARTS) {
    const species = creatures.kinds.findIndex((kind) => kind.life.range.opening === part.role);
    const spot = species < 0 ? null : findSpot(creatures, species, part);
    if (spot === null) continue;
    const size = Math.min(part.size, newcomers.count, creatures.kinds[species].life.range.group[1]);
    // Side on, they show their shapes and walk across the view.
    settleGroup(creatures, species, size, spot, safeSpot.yaw + Math.sign(-part.bearings[0]) * (Math.PI / 2));
  }
  return true;
}

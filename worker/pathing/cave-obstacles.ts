import { CELL_SIZE, cellAt, cellNorth, cellWest, type Grid } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { boundsOf, createPlanSpot, planAt, SITE_RADIUS } from '#common/sites/cave-plan.ts';
import { formationsOf } from '#common/sites/formations.ts';
import type { Cave, Site } from '#common/space/site.ts';
import type { Obstacle } from './obstacles.ts';

/** Pillars stand in for a wall. They overlap, and bulge into the hollow as far as the rough rock does. */
const PILLAR = { spacing: 2, radius: 2.2, height: 8 };

function pillarsAround(cave: Cave): Obstacle[] {
  const { spacing, radius, height } = PILLAR;
  const { west, east, north, south } = boundsOf(cave, 2 * spacing);
  const spot = createPlanSpot();
  const pillars: Obstacle[] = [];
  for (let z = north; z <= south; z += spacing) {
    for (let x = west; x <= east; x += spacing) {
      const { toWall, inward } = planAt(cave, x, z, spot);
      if (inward > 0 && toWall >= 0 && toWall < spacing) pillars.push({ x, z, radius, height });
    }
  }
  return pillars;
}

/** Finds the walls, columns, stalagmites and crystals in a cell. A cave's are placed when it is first approached. */
export function createCaveObstacleFinder(grid: Grid, sites: readonly Site[]): (cell: number) => Obstacle[] {
  const caves = sites.filter((site) => site.kind === 'cave');
  const placed: Obstacle[][] = [];
  return (cell) => {
    const corner = { x: cellWest(grid, cell), z: cellNorth(grid, cell) };
    return caves.flatMap((cave, index) => {
      if (groundDistance(cave, corner) > SITE_RADIUS + Math.SQRT2 * CELL_SIZE) return [];
      placed[index] ??= [...formationsOf(cave), ...pillarsAround(cave)];
      return placed[index].filter(({ x, z }) => cellAt(grid, x, z) === cell);
    });
  };
}

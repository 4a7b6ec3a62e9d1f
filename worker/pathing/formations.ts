import { CELL_SIZE, cellAt, cellNorth, cellWest, type Grid } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { SITE_RADIUS } from '#common/sites/cave-plan.ts';
import { formationsOf } from '#common/sites/formations.ts';
import type { Site } from '#common/space/site.ts';
import type { Obstacle } from './obstacles.ts';

/** Finds the columns, stalagmites and crystals in a cell. A cave's are placed when it is first approached. */
export function createFormationFinder(grid: Grid, sites: readonly Site[]): (cell: number) => Obstacle[] {
  const caves = sites.filter((site) => site.kind === 'cave');
  const placed: Obstacle[][] = [];
  return (cell) => {
    const corner = { x: cellWest(grid, cell), z: cellNorth(grid, cell) };
    return caves.flatMap((cave, index) => {
      if (groundDistance(cave, corner) > SITE_RADIUS + Math.SQRT2 * CELL_SIZE) return [];
      placed[index] ??= formationsOf(cave);
      return placed[index].filter(({ x, z }) => cellAt(grid, x, z) === cell);
    });
  };
}

import { expect, test } from 'vitest';
import { cellAt, createGrid } from '#common/grid.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { createObstacleIndex, gatherObstacles } from '#worker/pathing/obstacles.ts';
import { createShapes } from '#worker/pathing/shapes.ts';

test('the index finds what a search of every obstacle finds, and fetches each cell once', () => {
  const random = createRandom(4);
  const pick = (low: number, high: number) => Math.fround(randomBetween(random, low, high));
  const grid = createGrid(256);
  const all = Array.from({ length: 600 }, (_, index) => ({
    x: pick(-128, 128),
    z: pick(-128, 128),
    radius: pick(0.1, index % 100 === 0 ? 26 : 3),
    height: pick(0, 3),
  }));
  const index = createObstacleIndex(grid, {
    obstaclesIn: (cell) => all.filter(({ x, z }) => cellAt(grid, x, z) === cell),
  });
  const shapes = createShapes();
  for (let query = 0; query < 150; query++) {
    const [x, z, reach] = [pick(-128, 128), pick(-128, 128), pick(0, 30)];
    gatherObstacles(index, x, z, reach, 1, shapes);
    const expected = all.filter(
      (one) => one.height > 1 && Math.hypot(one.x - x, one.z - z) <= reach + one.radius,
    );
    expect(new Set(shapes.x.slice(0, shapes.count))).toEqual(new Set(expected.map((one) => one.x)));
  }
  expect(index.fetches).toBe(grid.cellCount);
});

import { expect, test } from 'vitest';
import { life as raptor } from '#assets/species/raptor.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { lerp } from '#common/math/scalar.ts';
import { spotAt } from '#worker/pathing/chart.ts';
import { findRoute } from '#worker/pathing/route.ts';
import { findWaypoint } from '#worker/pathing/waypoint.ts';
import { buildYard, createMeadow, plantTrees } from '../creatures/meadow.ts';

const SIZE = 384;
const UNLIMITED = { longest: Infinity, allowance: Infinity };
const lakes = (x: number, z: number) =>
  1.2 + 4 * Math.sin(x / 23) * Math.sin(z / 31) + Math.sin((x + z) / 47);

function createCountry() {
  const options = {
    size: SIZE,
    species: [raptor],
    heightAt: lakes,
    obstacles: plantTrees(1, 900, 190),
    walls: buildYard(15),
  };
  return createMeadow(options).creatures;
}

/** Steps from a point to every tile, by a plain flood of the whole land. */
function floodFrom({ atlas }: ReturnType<typeof createCountry>, start: GroundPoint) {
  const indexOf = (x: number, z: number) => Math.floor(z + SIZE / 2) * SIZE + Math.floor(x + SIZE / 2);
  const steps = new Int32Array(SIZE * SIZE).fill(-1);
  const queue = [start];
  steps[indexOf(start.x, start.z)] = 0;
  for (const from of queue) {
    for (const [dx, dz] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const [x, z] = [from.x + dx, from.z + dz];
      if (Math.max(Math.abs(x), Math.abs(z)) > SIZE / 2 || steps[indexOf(x, z)] >= 0) continue;
      if (spotAt(atlas, 0, x, z) === null) continue;
      steps[indexOf(x, z)] = steps[indexOf(from.x, from.z)] + 1;
      queue.push({ x, z });
    }
  }
  return ({ x, z }: GroundPoint) => steps[indexOf(x, z)];
}

test('following waypoints reaches whatever a flood reaches, by no longer a way, and a shut yard has no route', () => {
  const country = createCountry();
  const start = { x: -110.5, z: -140.5 };
  const stepsTo = floodFrom(country, start);
  const random = createRandom(5);
  const goals = Array.from({ length: 30 }, () => ({
    x: randomBetween(random, -180, 180),
    z: randomBetween(random, -180, 180),
  }));
  const reachable = goals.filter((goal) => stepsTo(goal) > 0);
  expect(reachable.length).toBeGreaterThan(12);
  let [walked, flooded] = [0, 0];
  for (const goal of reachable) {
    let at = start;
    for (let hops = 0, hasArrived = false; !hasArrived; hops++) {
      const route = findRoute(country.atlas, 0, at, goal, UNLIMITED);
      if (!('path' in route) || hops > 100) throw new Error(`Lost at ${at.x}, ${at.z}: ${route.result}`);
      const next = { x: 0, z: 0 };
      hasArrived = findWaypoint(country.atlas, 0, route.path, next) && route.result === 'complete';
      walked += groundDistance(at, next);
      at = next;
    }
    expect(groundDistance(at, goal)).toBeLessThan(1);
    flooded += stepsTo(goal);
  }
  expect(walked).toBeLessThan(flooded);
  expect(findRoute(country.atlas, 0, start, { x: 10, z: 10 }, UNLIMITED).result).toBe('none');
});

test('a search that runs out of work finishes when it is asked again', () => {
  const { atlas } = createCountry();
  const results = Array.from(
    { length: 30 },
    () =>
      findRoute(atlas, 0, { x: -110, z: -140 }, { x: 110, z: 140 }, { ...UNLIMITED, allowance: 2000 }).result,
  );
  expect(results[0]).toBe('pending');
  expect(results.at(-1)).toBe('complete');
});

test.each([1, 2, 3])('every stretch of a path lies over walkable tiles (seed %i)', (seed) => {
  const { atlas } = createCountry();
  const random = createRandom(seed);
  const anywhere = () => ({ x: randomBetween(random, -170, 170), z: randomBetween(random, -170, 170) });
  const paths = Array.from(
    { length: 40 },
    () => findRoute(atlas, 0, anywhere(), anywhere(), UNLIMITED).path ?? [],
  );
  expect(paths.flat().length).toBeGreaterThan(100);
  for (const path of paths) {
    const points = path.slice(1).flatMap((to, index) =>
      Array.from({ length: 50 }, (_, step) => ({
        x: lerp(path[index].x, to.x, step / 50),
        z: lerp(path[index].z, to.z, step / 50),
      })),
    );
    expect(points.filter(({ x, z }) => spotAt(atlas, 0, x, z) === null)).toEqual([]);
  }
});

test('after each new wall, the charts that were kept agree with ones drawn afresh', () => {
  const walls = [];
  const options = { size: SIZE, species: [raptor], obstacles: plantTrees(2, 300, 190), walls };
  const meadow = createMeadow(options);
  const random = createRandom(9);
  const tiles = Array.from({ length: 24 * 24 }, (_, index) => [
    (index % 24) - 12,
    Math.floor(index / 24) - 12,
  ]);
  const openTiles = ({ atlas }) => tiles.map(([x, z]) => spotAt(atlas, 0, x, z) !== null);
  for (let count = 0; count < 12; count++) {
    const before = openTiles(meadow.creatures);
    // Four cells meet at the origin.
    const [fromX, fromZ] = [0, 1].map(() => randomBetween(random, -9, 6));
    meadow.build({
      fromX,
      fromZ,
      toX: fromX + 3 * (count % 2),
      toZ: fromZ + 3 * (1 - (count % 2)),
      height: 3,
    });
    expect(openTiles(meadow.creatures)).toEqual(openTiles(createMeadow(options).creatures));
    if (count === 0) expect(openTiles(meadow.creatures)).not.toEqual(before);
  }
});

import { createHash } from 'node:crypto';
import { expect, vi } from 'vitest';
import { islandLook } from '#assets/land/island.ts';
import { generateIsland } from '#bake/island/generate-island.ts';
import { cutTiles } from '#bake/tiles/cut-tiles.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { loadLand } from '#test/common/land/rugged-land.ts';

/** The language leaves the last digits of these to each engine. */
const ENGINE_DEPENDENT_MATH =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow random sin sinh tan tanh';

export function withExactMathOnly(work) {
  const spies = ENGINE_DEPENDENT_MATH.split(' ').map((name) =>
    vi.spyOn(Math, name).mockImplementation(() => {
      throw new Error(`Math.${name} differs between engines`);
    }),
  );
  try {
    return work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export function bakeSeed(seed, levels) {
  const biomeNames = islandLook.biomes.map(({ name }) => name);
  const island = withExactMathOnly(() => generateIsland({ seed, levels, biomeNames }));
  const files = cutTiles(island.samples, levels);
  const spec = { ...islandLook, size: island.size, levels, tiles: files.map((_, key) => `${key}`) };
  return { ...island, files, spec, land: loadLand({ spec, files }) };
}

export function hashSamples({ heights, waters, covers, flows }) {
  const hash = createHash('sha256');
  for (const array of [heights, waters, covers, flows]) hash.update(array);
  return hash.digest('hex').slice(0, 16);
}

export const depthAt = (land, x, z) => land.waterAt(x, z) - land.heightAt(x, z);

export function slopeAt(land, x, z) {
  return Math.hypot(
    land.heightAt(x + 1, z) - land.heightAt(x, z),
    land.heightAt(x, z + 1) - land.heightAt(x, z),
  );
}

export function spotsAround(centre, radius, step) {
  const spots = [];
  for (let dx = -radius; dx <= radius; dx += step) {
    for (let dz = -radius; dz <= radius; dz += step) {
      if (Math.hypot(dx, dz) <= radius) spots.push([centre.x + dx, centre.z + dz]);
    }
  }
  return spots;
}

export function expectVariedAndWalkable({ land, spec }) {
  const dry = spotsAround({ x: 0, z: 0 }, 4000, 70).filter(([x, z]) => depthAt(land, x, z) < 0);
  const slopes = dry.map(([x, z]) => slopeAt(land, x, z));
  const found = new Set(dry.map(([x, z]) => spec.biomes[land.biomeAt(x, z)].name));
  expect(
    ['beach', 'plains', 'forest', 'swamp', 'badlands', 'volcano'].filter((name) => !found.has(name)),
  ).toEqual([]);
  expect(slopes.filter((slope) => slope < 0.7).length / dry.length).toBeGreaterThan(0.7);
  expect(slopes.filter((slope) => slope < 0.03).length / dry.length).toBeLessThan(0.15);
  for (let along = -4096; along <= 4096; along += 128) {
    const edges = [-4096, 4096].flatMap((edge) => [depthAt(land, edge, along), depthAt(land, along, edge)]);
    expect(Math.min(...edges)).toBeGreaterThan(5);
  }
}

export function expectGoodStart({ land, spec, start }) {
  const ahead = (metres, turn = 0) => [
    start.x + metres * forwardX(start.yaw + turn),
    start.z + metres * forwardZ(start.yaw + turn),
  ];
  expect(spec.biomes[land.biomeAt(start.x, start.z)].name).toBe('plains');
  expect(depthAt(land, start.x, start.z)).toBeLessThan(-2.5);
  expect(Math.max(...spotsAround(start, 50, 5).map(([x, z]) => depthAt(land, x, z)))).toBeGreaterThan(2);

  const meadow = spotsAround(start, 100, 8).filter(([x, z]) => land.heightAt(x, z) > 0);
  expect(meadow.length * 64).toBeGreaterThan(20_000);
  expect(meadow.filter(([x, z]) => depthAt(land, x, z) > 0)).toEqual([]);
  expect(meadow.filter(([x, z]) => spec.biomes[land.biomeAt(x, z)].canopy > 0)).toEqual([]);
  expect(Math.max(...meadow.map(([x, z]) => slopeAt(land, x, z)))).toBeLessThan(0.45);

  expect(depthAt(land, ...ahead(120))).toBeGreaterThan(2);
  const skyline = [0, 0.1, 0.2, 0.3, 0.4].flatMap((turn) =>
    [2000, 2200, 2400, 2600].map((metres) => land.heightAt(...ahead(metres, turn))),
  );
  expect(Math.max(...skyline)).toBeGreaterThan(spec.snowLine);
}

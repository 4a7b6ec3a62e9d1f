import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drain } from '#bake/island/drainage.ts';
import { createField } from '#bake/island/field.ts';
import { generateIsland } from '#bake/island/generate-island.ts';
import { fillLakes } from '#bake/island/lakes.ts';
import { traceRivers } from '#bake/island/rivers.ts';
import { rolling } from '#bake/island/terrain-noise.ts';
import { bakeSeed, expectVariedAndWalkable, hashSamples, withExactMathOnly } from './island-checks.ts';

describe('a coarse island', () => {
  const island = bakeSeed(7, 2);

  it('is the same wherever it is made', () => {
    expect(hashSamples(island.samples)).toMatchInlineSnapshot(`"2ef1b31868d1e521"`);
    const { land } = island;
    const answers = withExactMathOnly(() => [
      land.heightAt(123.4, -567.8),
      land.waterAt(123.4, -567.8),
      land.biomeAt(123.4, -567.8),
    ]);
    expect(answers).toMatchInlineSnapshot(`
      [
        224.28789798914784,
        0,
        1,
      ]
    `);
  });

  it('has every biome, is mostly walkable, and lies in open sea', () => {
    expectVariedAndWalkable(island);
  });

  it('names a biome that it lacks', () => {
    expect(() => generateIsland({ seed: 7, levels: 2, biomeNames: ['beach'] })).toThrow(
      'The island needs a biome named plains',
    );
  });

  it('is made without the power operator, whose last digits also differ between engines', () => {
    const files = ['bake/island', 'bake/tiles', 'common/land', 'common/sites'].flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.ts'))
        .map((name) => `${folder}/${name}`),
    );
    expect(files.filter((file) => / \*\*=? /.test(readFileSync(file, 'utf8')))).toEqual([]);
  });
});

describe('rivers', () => {
  it.each([1, 2, 3])('never climb, and end at sea level, on the pitted hills of seed %d', (seed) => {
    const hills = rolling(seed, 0, 500, 3);
    const ground = createField(128, (x, z) => (3600 - Math.hypot(x, z)) * 0.03 + hills(x, z) * 20 - 8);
    const drainage = drain(ground);
    const lakes = fillLakes(ground, drainage, () => false);
    const reaches = traceRivers(ground, drainage, lakes);
    expect(reaches.length).toBeGreaterThan(100);
    expect(lakes.levels.some((level) => level > 0)).toBe(true);
    expect(reaches.filter(({ level, next }) => next.level > level)).toEqual([]);
    expect(reaches.filter(({ next }) => next.next === null && next.level !== 0)).toEqual([]);
  });
});

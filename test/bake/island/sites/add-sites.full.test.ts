import * as v from 'valibot';
import { beforeAll, describe, expect, it } from 'vitest';
import { islandSeed } from '#assets/land/island.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { groundDistance } from '#common/math/point.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import { cellsAround } from '#common/grid.ts';
import { chambersOf, darknessAt } from '#common/sites/cave-plan.ts';
import { SitesSchema } from '#common/space/site.ts';
import { props } from '#test/common/props/meadow.ts';
import {
  expectEveryChamberReached,
  expectLidHolds,
  expectNoSkyWithin,
  expectWithinBudgets,
} from '#test/common/sites/cave-checks.ts';
import { bakeSeed, depthAt } from '../island-checks.ts';

describe.each([islandSeed, 3, 58, -9, 777_001])('the sites of seed %d', (seed) => {
  let island;
  let caves;
  let field;
  let terrain;
  beforeAll(() => {
    island = bakeSeed(seed, 4);
    const { land, spec, sites, start } = island;
    caves = sites.filter(({ kind }) => kind === 'cave');
    field = createPropField(land, createScatter(props, { ...spec, sites }, land, { start }));
    terrain = createTerrain(land, field, props, new Map(), sites);
  }, 120_000);

  const propsAround = ({ x, z }, radius) =>
    cellsAround(island.land.grid, x, z, radius).flatMap((cell) => field.propsIn(cell));
  const givenBy = ({ kind }) => [props[kind].pickup?.item, ...Object.keys(props[kind].yields?.items ?? {})];

  it('are at least three caves, one near the start, and two each of tar pits and springs', () => {
    const count = (kind) => island.sites.filter((site) => site.kind === kind).length;
    expect(v.parse(SitesSchema, island.sites)).toEqual(island.sites);
    expect(caves.length).toBeGreaterThanOrEqual(3);
    expect(groundDistance(caves[0], island.start)).toBeLessThan(701);
    expect(Math.min(count('tar'), count('spring'))).toBeGreaterThanOrEqual(2);
  });

  it('have dry chambers in the biome of caves, with obsidian in every cave', () => {
    const { land, spec } = island;
    for (const { x, z } of caves.flatMap(chambersOf)) {
      expect(spec.biomes[land.biomeAt(x, z)].name).toBe('cave');
      expect(depthAt(land, x, z)).toBeLessThan(-1);
    }
    for (const cave of caves) {
      const inside = propsAround(cave, 150).filter((prop) => darknessAt([cave], prop) > 0.5);
      expect(inside.filter((prop) => givenBy(prop).includes('obsidian')).length).toBeGreaterThanOrEqual(5);
      expect(inside.filter(({ kind }) => props[kind].look.leaves)).toEqual([]);
    }
  });

  it('have a reward at the end of every cave', () => {
    for (const { rooms } of caves) {
      const end = rooms.at(-1);
      const rewards = propsAround(end, 4).filter((prop) => groundDistance(prop, end) < 4);
      expect(rewards.flatMap(givenBy)).toEqual(expect.arrayContaining(['meteorite', 'obsidian-spear']));
    }
  });

  it('have things to find at every pit and spring', () => {
    for (const site of island.sites.filter(({ kind }) => kind !== 'cave')) {
      const item = site.kind === 'tar' ? 'bone' : 'obsidian';
      expect(propsAround(site, 35).some((prop) => givenBy(prop).includes(item))).toBe(true);
    }
  });

  it('can be walked to the end of every cave', () => {
    for (const cave of caves) expectEveryChamberReached(cave, terrain);
  });

  it('show no sky from within', () => {
    for (const cave of caves) expectNoSkyWithin(cave, island.land);
  });

  it('bear a hunter on top', () => {
    for (const cave of caves) expectLidHolds(cave, terrain);
  });

  it('fit the least budget of triangles', () => {
    for (const site of island.sites) expectWithinBudgets(site, island.land);
  });
});

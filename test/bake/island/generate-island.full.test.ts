import { beforeAll, describe, expect, it } from 'vitest';
import * as v from 'valibot';
import { quest } from '#assets/quest.ts';
import { createLandJobs } from '#client/jobs/land-jobs.ts';
import { LandSchema } from '#common/space/land.ts';
import { loadLand } from '#test/common/land/rugged-land.ts';
import { islandLook, islandSeed } from '#assets/land/island.ts';
import { meshLand } from '#client/land/land-mesh.ts';
import { busiestView } from '#client/land/wedges.ts';
import { LAND_DETAILS } from '#client/render/land/land-details.ts';
import { tilesByNeed } from '#common/land/pyramid.ts';
import { surveyOf } from '#test/client/land/drawn-ground.ts';
import {
  bakeSeed,
  depthAt,
  expectGoodStart,
  expectVariedAndWalkable,
  slopeAt,
  spotsAround,
} from './island-checks.ts';

describe.each([islandSeed, 2, 44, -5, 2 ** 31 - 1])('the island of seed %d', (seed) => {
  let island;
  beforeAll(() => {
    island = bakeSeed(seed, 4);
  }, 120_000);

  it('starts on an open meadow above a bay, facing a snowy peak', () => {
    expectGoodStart(island);
  });

  it('has every biome, is mostly walkable, and lies in open sea', () => {
    expectVariedAndWalkable(island);
  });

  it('has a smoking crater of lava under snow, whose rim can be walked up to', () => {
    const { land, spec, crater } = island;
    expect(spec.biomes[land.biomeAt(crater.x, crater.z)].surface).toBe('lava');
    expect(depthAt(land, crater.x, crater.z)).toBeLessThan(-100);
    expect(land.heightAt(crater.x, crater.z)).toBeGreaterThan(spec.snowLine);
    const flank = spotsAround(crater, 450, 20).map(([x, z]) => slopeAt(land, x, z));
    expect(flank.filter((slope) => slope < 1.1).length / flank.length).toBeGreaterThan(0.85);
  });

  it('has a level, dry, bare place for each lair and for the gate, in the biome that it is named for', () => {
    const { land, spec, places } = island;
    const biomeAt = ([x, z]) => spec.biomes[land.biomeAt(x, z)].name;
    const homes = {
      'forest-lair': 'forest',
      'swamp-lair': 'swamp',
      'volcano-lair': 'volcano',
      summit: 'volcano',
    };
    for (const name of [...quest.alphas.map(({ lair }) => lair), quest.gate.place]) {
      const place = places[name];
      const floor = spotsAround(place, name === quest.gate.place ? 11 : 18, 2);
      expect(Math.max(...floor.map(([x, z]) => Math.abs(land.heightAt(x, z) - place.y))), name).toBeLessThan(
        0.8,
      );
      expect(Math.max(...floor.map(([x, z]) => depthAt(land, x, z))), name).toBeLessThan(0);
      expect(new Set(floor.map(biomeAt)), name).toEqual(new Set(['ancient-ground']));
      expect(spotsAround(place, 60, 10).map(biomeAt), name).toContain(homes[name]);
    }
  });

  it('is small to fetch', () => {
    const sizes = tilesByNeed(island.spec, island.start.x, island.start.z).map(
      (key) => island.files[key].length,
    );
    expect(sizes[0] + sizes[1] + sizes[2] + sizes[3]).toBeLessThan(70_000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(650_000);
  });

  it('has rivers that fall the way they flow', () => {
    const { land } = island;
    const rises = spotsAround({ x: 0, z: 0 }, 4000, 16).flatMap(([x, z]) => {
      const flow = land.flowAt(x, z, { x: 0, z: 0 });
      const speed = Math.hypot(flow.x, flow.z);
      if (speed === 0 || depthAt(land, x, z) < 0.5) return [];
      return land.waterAt(x + (4 * flow.x) / speed, z + (4 * flow.z) / speed) - land.waterAt(x, z);
    });
    expect(rises.length).toBeGreaterThan(300);
    expect(Math.min(...rises), 'a waterfall').toBeLessThan(-2.5);
    expect(rises.filter((rise) => rise > 0.125).length / rises.length).toBeLessThan(0.01);
  });

  it('keeps its still water level', () => {
    const { land } = island;
    const isStill = (x, z) => Object.values(land.flowAt(x, z, { x: 0, z: 0 })).every((speed) => speed === 0);
    const still = spotsAround({ x: 0, z: 0 }, 3600, 12).filter(
      ([x, z]) => land.waterAt(x, z) > 0 && depthAt(land, x, z) > 0.2 && isStill(x, z),
    );
    const tiltAt = (x, z) =>
      Math.hypot(land.waterAt(x + 1, z) - land.waterAt(x, z), land.waterAt(x, z + 1) - land.waterAt(x, z));
    expect(still.length).toBeGreaterThan(200);
    expect(still.filter(([x, z]) => tiltAt(x, z) > 0.1).length / still.length).toBeLessThan(0.005);
  });

  it('can be meshed within every budget', () => {
    const survey = surveyOf(island.land);
    for (const detail of Object.values(LAND_DETAILS)) {
      for (const [x, z] of [
        [island.start.x, island.start.z],
        [0, 700],
      ]) {
        const { ground, water } = meshLand(
          island.land,
          survey,
          { x, z, y: island.land.heightAt(x, z) + 2 },
          detail,
        );
        expect(busiestView([ground, water])).toBeLessThanOrEqual(detail.triangles);
      }
    }
  });
});

it('makes a fresh island in the helper worker, with rising progress and files of its own', async () => {
  const shares = [];
  const { land, spawns, tiles } = await createLandJobs().api.generateLand(islandLook, 12345, (share) =>
    shares.push(share),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(Object.keys(tiles)).toEqual(land.tiles);
  expect(land.tiles.filter((name) => !name.startsWith('island-12345/'))).toEqual([]);
  const spec = v.parse(LandSchema, land);
  const start = { ...spawns.start, yaw: (spawns.start.yaw * Math.PI) / 180 };
  expectGoodStart({ spec, start, land: loadLand({ spec, files: Object.values(tiles) }) });
}, 120_000);

import { islandLook, islandSeed } from '#assets/land/island.ts';
import { generateIsland } from '#bake/island/generate-island.ts';
import { cutTiles } from '#bake/tiles/cut-tiles.ts';
import { toDegrees } from '#common/math/angle.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { BakeStep } from './cache.ts';

const LEVELS = 4;

interface BakedLand {
  land: LandSpec;
  /** Yaws are degrees. */
  spawns: Record<string, { x: number; z: number; yaw: number }>;
}

export const landStep: BakeStep<BakedLand> = {
  name: 'land',
  module: import.meta.url,
  input: { islandSeed, islandLook },
  run(emit) {
    const biomeNames = islandLook.biomes.map(({ name }) => name);
    const { size, samples, start } = generateIsland({ seed: islandSeed, levels: LEVELS, biomeNames });
    const tiles = cutTiles(samples, LEVELS).map((bytes, key) => emit(`land/${key}.bin`, bytes));
    return {
      land: { size, levels: LEVELS, tiles, ...islandLook },
      spawns: { start: { ...start, yaw: Math.round(toDegrees(start.yaw)) } },
    };
  },
};

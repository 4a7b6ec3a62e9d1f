import { toDegrees } from '#common/math/angle.ts';
import type { EmitFile } from '#common/space/files.ts';
import type { LandLook, LandSpec } from '#common/space/land.ts';
import { cutTiles } from '../tiles/cut-tiles.ts';
import { generateIsland } from './generate-island.ts';

const LEVELS = 4;
/** The share of the work that is done before the tiles are cut. */
const GENERATING_SHARE = 0.8;

export interface BakedLand {
  land: LandSpec;
  /** Yaws are degrees. */
  spawns: Record<string, { x: number; z: number; yaw: number }>;
}

/** An island as a space describes it. `onProgress` is told the share done, up to 1. */
export function bakeLand(
  { biomes, colours, snowLine }: LandLook,
  seed: number,
  emit: EmitFile,
  onProgress?: (share: number) => void,
): BakedLand {
  const recipe = { seed, levels: LEVELS, biomeNames: biomes.map(({ name }) => name) };
  const { size, samples, start, sites, places, crater } = generateIsland(recipe, (share) =>
    onProgress?.(share * GENERATING_SHARE),
  );
  const tiles = cutTiles(samples, LEVELS).map((bytes, key) => emit(`land/${key}.bin`, bytes));
  onProgress?.(1);
  return {
    land: { size, levels: LEVELS, tiles, biomes, colours, snowLine, sites, places, crater },
    spawns: { start: { ...start, yaw: Math.round(toDegrees(start.yaw)) } },
  };
}

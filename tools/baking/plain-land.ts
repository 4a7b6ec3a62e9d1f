import { islandLook } from '#assets/land/island.ts';
import { type Relief, raiseLand } from '#bake/tiles/raise-land.ts';
import type { EmitFile } from '#common/space/files.ts';
import type { LandLook, LandSpec } from '#common/space/land.ts';

/** Land with a beach and one biome above it. */
export function bakePlainLand(
  relief: Relief,
  biome: string,
  emit: EmitFile,
  look: LandLook = islandLook,
): LandSpec {
  const names = look.biomes.map(({ name }) => name);
  const inland = names.indexOf(biome);
  if (inland < 0) throw new Error(`There is no biome named "${biome}". Choose from: ${names.join(', ')}.`);
  const tiles = raiseLand(relief, {
    inland,
    beach: names.includes('beach') ? names.indexOf('beach') : inland,
  });
  return {
    biomes: look.biomes,
    colours: look.colours,
    snowLine: look.snowLine,
    size: relief.size,
    levels: relief.levels,
    tiles: tiles.map((bytes, key) => emit(`land/${key}.bin`, bytes)),
  };
}

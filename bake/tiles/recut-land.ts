import { copyOf, type LandBlock, layOver } from '#common/land/block.ts';
import { encodeTile } from '#common/land/tile-codec.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import type { LandSpec } from '#common/space/land.ts';

/** The file of every tile, by key, with the editor's blocks worked in. */
export function recutLand(
  spec: LandSpec,
  files: readonly Uint8Array[],
  blocks: readonly LandBlock[],
): Uint8Array[] {
  const land = createTiledLand(spec);
  const tiles = files.flatMap((bytes, key) => land.addTile(key, bytes));
  return tiles.map(([key, whole]) => {
    const tile = copyOf(whole);
    for (const block of blocks) layOver(spec, block, key, () => tile);
    return encodeTile(key, tile);
  });
}

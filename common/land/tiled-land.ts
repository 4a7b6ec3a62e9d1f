import type { LandSpec } from '../space/land.ts';
import { createDecodedLand, type DecodedLand } from './decoded-land.ts';
import { parentOf, type TileKey } from './pyramid.ts';
import type { Tile } from './tile.ts';
import { decodeTile } from './tile-codec.ts';

export interface TiledLand extends DecodedLand {
  /**
   * Tiles may come in any order: one whose parent is missing waits for it. Returns the tiles that took
   * effect. Damaged bytes throw and are forgotten, so that the tile can be added again.
   */
  addTile(key: TileKey, bytes: Uint8Array): [TileKey, Tile][];
}

export function createTiledLand(spec: LandSpec): TiledLand {
  const land = createDecodedLand(spec);
  const waiting = new Map<TileKey, Uint8Array>();

  function addTile(key: TileKey, bytes: Uint8Array): [TileKey, Tile][] {
    if (spec.tiles[key] === undefined) throw new Error(`This land has no tile ${key}`);
    waiting.set(key, bytes);
    const added: [TileKey, Tile][] = [];
    for (const [next, nextBytes] of [...waiting].toSorted(([a], [b]) => a - b)) {
      const parentKey = parentOf(next);
      const parent = parentKey === null ? null : land.tileOf(parentKey);
      if (parent === undefined) continue;
      waiting.delete(next);
      const tile = decodeTile(next, nextBytes, parent);
      land.setTile(next, tile);
      added.push([next, tile]);
    }
    return added;
  }

  return { ...land, addTile };
}

import { length2 } from '../math/point.ts';

/** A tile's place in the land's list: the root is 0, and each level follows by rows from the north-west. */
export type TileKey = number;

/** Sample spacings along the side of a tile, at every level. */
export const TILE_SPAN = 128;

export interface Pyramid {
  readonly size: number;
  readonly levels: number;
}

export interface TilePlace {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** How many tiles the first `levels` levels hold, which is also the key of the next level's first. */
export function countTiles(levels: number): number {
  return ((1 << (2 * levels)) - 1) / 3;
}

/** Sample spacings along the side of the whole land, at its finest level. */
export function finestSpan(pyramid: Pyramid): number {
  return TILE_SPAN << (pyramid.levels - 1);
}

export function placeOf(key: TileKey): TilePlace {
  let level = 0;
  while (countTiles(level + 1) <= key) level++;
  const index = key - countTiles(level);
  return { level, column: index % (1 << level), row: index >> level };
}

export function parentOf(key: TileKey): TileKey | null {
  const { level, column, row } = placeOf(key);
  if (level === 0) return null;
  return countTiles(level - 1) + ((row >> 1) << (level - 1)) + (column >> 1);
}

/** The finest tiles that lie under a tile, each as its index within the finest level. */
export function leavesUnder(pyramid: Pyramid, key: TileKey): number[] {
  const { level, column, row } = placeOf(key);
  const side = 1 << (pyramid.levels - 1);
  const width = side >> level;
  const leaves: number[] = [];
  for (let down = 0; down < width; down++) {
    for (let across = 0; across < width; across++) {
      leaves.push((row * width + down) * side + column * width + across);
    }
  }
  return leaves;
}

/** The distance from a point to a tile, in widths of that tile. Never less for a child than for its parent. */
export function remoteness(pyramid: Pyramid, key: TileKey, x: number, z: number): number {
  const { level, column, row } = placeOf(key);
  const width = pyramid.size / (1 << level);
  const across = Math.abs((x + pyramid.size / 2) / width - column - 0.5);
  const down = Math.abs((z + pyramid.size / 2) / width - row - 0.5);
  return length2(Math.max(0, across - 0.5), Math.max(0, down - 0.5));
}

/** Every tile, in the order that serves someone at a point best. Parents come before their children. */
export function tilesByNeed(pyramid: Pyramid, x: number, z: number): TileKey[] {
  const needs = Array.from({ length: countTiles(pyramid.levels) }, (_, key) =>
    remoteness(pyramid, key, x, z),
  );
  return [...needs.keys()].toSorted((a, b) => needs[a] - needs[b] || a - b);
}

export function tileFile(spec: { readonly tiles: readonly string[] }, key: TileKey): string {
  return spec.tiles[key];
}

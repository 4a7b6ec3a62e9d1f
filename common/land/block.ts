import { CELL_SIZE, cellsAround, type Grid } from '../grid.ts';
import { finestSpan, placeOf, type Pyramid, TILE_SPAN, type TileKey } from './pyramid.ts';
import { sampleIndex, TILE_APRON, type Tile } from './tile.ts';

export const BLOCK_SIDE = 16;
export const BLOCK_SAMPLES: number = BLOCK_SIDE * BLOCK_SIDE;

/** A square of finest samples that the editor has reshaped, by rows. It lies over the tiles, and is never changed. */
export interface LandBlock {
  /** By rows from the north-west. */
  readonly index: number;
  /** In the steps of a tile. */
  readonly heights: readonly number[];
  readonly covers: readonly number[];
}

export function blocksAcross(pyramid: Pyramid): number {
  return finestSpan(pyramid) / BLOCK_SIDE;
}

/** Its north-west sample, counted from the land's. */
export function cornerOf(pyramid: Pyramid, index: number): { column: number; row: number } {
  const across = blocksAcross(pyramid);
  return { column: (index % across) * BLOCK_SIDE, row: Math.floor(index / across) * BLOCK_SIDE };
}

/** The cells whose ground a block may change. */
export function cellsUnder(pyramid: Pyramid, grid: Grid, index: number): number[] {
  const { column, row } = cornerOf(pyramid, index);
  const spacing = pyramid.size / finestSpan(pyramid);
  const [x, z] = [column, row].map((sample) => (sample + BLOCK_SIDE / 2) * spacing - pyramid.size / 2);
  return cellsAround(grid, x, z, Math.max(CELL_SIZE / 8, (BLOCK_SIDE / 2 + TILE_APRON) * spacing));
}

/** Where a block's samples lie in a tile of any level: pairs of the block's index and the tile's. */
function samplesShared(pyramid: Pyramid, index: number, key: TileKey): [number, number][] {
  const { level, column, row } = placeOf(key);
  const stride = finestSpan(pyramid) / (TILE_SPAN << level);
  const corner = cornerOf(pyramid, index);
  const lineOf = (first: number, tileLine: number): [number, number][] =>
    Array.from({ length: BLOCK_SIDE }, (_, step): [number, number] => [
      step,
      (first + step) / stride - tileLine * TILE_SPAN,
    ]).filter(
      ([, within]) => Number.isInteger(within) && within >= -TILE_APRON && within <= TILE_SPAN + TILE_APRON,
    );
  const columns = lineOf(corner.column, column);
  return lineOf(corner.row, row).flatMap(([down, tileRow]) =>
    columns.map(([across, tileColumn]): [number, number] => [
      down * BLOCK_SIDE + across,
      sampleIndex(tileColumn, tileRow),
    ]),
  );
}

export function copyOf(tile: Tile): Tile {
  return { ...tile, heights: tile.heights.slice(), covers: tile.covers.slice() };
}

/** Writes a block into the tile of that key, which is asked for only if they share a sample. Returns it then. */
export function layOver(pyramid: Pyramid, block: LandBlock, key: TileKey, writable: () => Tile): Tile | null {
  const shared = samplesShared(pyramid, block.index, key);
  if (shared.length === 0) return null;
  const tile = writable();
  for (const [from, to] of shared) {
    tile.heights[to] = block.heights[from];
    tile.covers[to] = block.covers[from];
  }
  return tile;
}

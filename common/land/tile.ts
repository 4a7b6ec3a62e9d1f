import { TILE_SPAN } from './pyramid.ts';

/** Samples that a tile repeats from each neighbour, so that no query needs a second tile. */
export const TILE_APRON = 2;
export const TILE_SIDE: number = TILE_SPAN + 1 + 2 * TILE_APRON;
export const TILE_SAMPLES: number = TILE_SIDE * TILE_SIDE;
/** Metres in one step of a stored height or water level. */
export const HEIGHT_STEP = 0.125;
/** Set in `covers` where the ground is open, as at the mouth of a cave. The other bits are the biome. */
export const HOLE_BIT = 0x80;

/** A square of samples by rows from the north-west, apron included. */
export interface Tile {
  readonly heights: Int16Array;
  readonly waters: Int16Array;
  readonly covers: Int16Array;
}

export function createTile(): Tile {
  return {
    heights: new Int16Array(TILE_SAMPLES),
    waters: new Int16Array(TILE_SAMPLES),
    covers: new Int16Array(TILE_SAMPLES),
  };
}

/** The index of a sample, counted from the tile's own north-west corner. */
export function sampleIndex(column: number, row: number): number {
  return (row + TILE_APRON) * TILE_SIDE + column + TILE_APRON;
}

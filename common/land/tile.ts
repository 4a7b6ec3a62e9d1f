import { length2 } from '../math/point.ts';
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
  /** As `packFlow` makes them. */
  readonly flows: Int16Array;
}

export function createTile(): Tile {
  return {
    heights: new Int16Array(TILE_SAMPLES),
    waters: new Int16Array(TILE_SAMPLES),
    covers: new Int16Array(TILE_SAMPLES),
    flows: new Int16Array(TILE_SAMPLES),
  };
}

/** The index of a sample, counted from the tile's own north-west corner. */
export function sampleIndex(column: number, row: number): number {
  return (row + TILE_APRON) * TILE_SIDE + column + TILE_APRON;
}

/** Metres a second in one step of a stored flow. */
const FLOW_STEP = 0.3;
const MOST_FLOW_STEPS = 7;

/** A current as one byte: four signed bits eastwards, then four southwards. */
export function packFlow(east: number, south: number): number {
  const stepsPerSpeed = Math.min(1 / FLOW_STEP, MOST_FLOW_STEPS / length2(east, south));
  return ((Math.round(east * stepsPerSpeed) & 15) << 4) | (Math.round(south * stepsPerSpeed) & 15);
}

export function eastFlow(packed: number): number {
  return ((packed << 24) >> 28) * FLOW_STEP;
}

export function southFlow(packed: number): number {
  return ((packed << 28) >> 28) * FLOW_STEP;
}

import { CELL_SIZE, cellNorth, cellsAround, cellWest, type Grid, lineAt } from '#common/grid.ts';
import { length2 } from '#common/math/point.ts';
import { hashBits } from '#common/math/random.ts';
import { clamp } from '#common/math/scalar.ts';
import { addShape, type Shapes } from './shapes.ts';

/** An upright cylinder standing on the ground. */
export interface Obstacle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly height: number;
  /** Metres of clear space under one that hangs overhead. */
  readonly headroom?: number;
}

/** An upright wall. It blocks the way, the view and a blow. */
export interface Wall {
  readonly fromX: number;
  readonly fromZ: number;
  readonly toX: number;
  readonly toZ: number;
  readonly height: number;
}

export interface ObstacleSource {
  /** Those in the cell, or part of something whose middle is. Asked once for each ready cell, until `forgetObstacles`. */
  obstaclesIn(cell: number): readonly Obstacle[];
  wallsIn?(cell: number): readonly Wall[];
}

/** Metres beyond its cell. Anything that reaches further may be missed from a neighbouring cell. */
const MAX_EXTENT = 26;
const WALL_RADIUS = 0.15;
const STRIPS_PER_CELL = 16;
const STRIP_DEPTH = CELL_SIZE / STRIPS_PER_CELL;
/** A packed cell holds where each strip starts and the last ends, and then the obstacles by strip. */
const HEADER_LENGTH = STRIPS_PER_CELL + 1;
/** x, z, extent, height, for a wall the way from its middle to one end, and headroom. */
type Packed = [number, number, number, number, number, number, number];
const PACKED_FIELDS = 7;

/** Each cell's obstacles and walls, packed for quick searches when it is first needed. */
export interface ObstacleIndex {
  readonly grid: Grid;
  readonly source: ObstacleSource;
  readonly cells: (Float32Array | null)[];
  /** How far anything in each packed cell reaches beyond its strip, which lets a search pass over most neighbours unread. */
  readonly widest: Float32Array;
  /** How many cells have been fetched, which is the costly part. */
  fetches: number;
}

export function createObstacleIndex(grid: Grid, source: ObstacleSource): ObstacleIndex {
  return {
    grid,
    source,
    cells: Array.from({ length: grid.cellCount }, () => null),
    widest: new Float32Array(grid.cellCount),
    fetches: 0,
  };
}

function stripAt(z: number, north: number): number {
  return clamp(Math.floor((z - north) / STRIP_DEPTH), 0, STRIPS_PER_CELL - 1);
}

function packWall({ fromX, fromZ, toX, toZ, height }: Wall): Packed {
  const halfX = (toX - fromX) / 2;
  const halfZ = (toZ - fromZ) / 2;
  return [fromX + halfX, fromZ + halfZ, length2(halfX, halfZ) + WALL_RADIUS, height, halfX, halfZ, 0];
}

function packCell(index: ObstacleIndex, cell: number): Float32Array {
  const entries = [
    ...index.source
      .obstaclesIn(cell)
      .map(({ x, z, radius, height, headroom = 0 }): Packed => [x, z, radius, height, 0, 0, headroom]),
    ...(index.source.wallsIn?.(cell) ?? []).map(packWall),
  ];
  const north = cellNorth(index.grid, cell);
  const west = cellWest(index.grid, cell);
  const packed = new Float32Array(HEADER_LENGTH + entries.length * PACKED_FIELDS);
  // A counting sort: the header first holds each strip's end, and falls to its start as the strip fills.
  for (const [, z] of entries) packed[stripAt(z, north)] += PACKED_FIELDS;
  packed[0] += HEADER_LENGTH;
  for (let strip = 1; strip <= STRIPS_PER_CELL; strip++) packed[strip] += packed[strip - 1];
  index.widest[cell] = 0;
  for (const entry of entries) {
    const [x, z, extent] = entry;
    const outside = Math.max(0, west - x, x - west - CELL_SIZE, north - z, z - north - CELL_SIZE);
    const strip = stripAt(z, north);
    packed[strip] -= PACKED_FIELDS;
    packed.set(entry, packed[strip]);
    index.widest[cell] = Math.max(index.widest[cell], extent + outside);
  }
  index.cells[cell] = packed;
  index.fetches++;
  return packed;
}

/** A sum that changes with whatever comes within `margin` of a cell. */
function fingerprintNear(packed: Float32Array, grid: Grid, cell: number, margin: number): number {
  const bits = new Int32Array(packed.buffer);
  const middleX = cellWest(grid, cell) + CELL_SIZE / 2;
  const middleZ = cellNorth(grid, cell) + CELL_SIZE / 2;
  let sum = 0;
  for (let at = HEADER_LENGTH; at < packed.length; at += PACKED_FIELDS) {
    const offCentre = Math.max(Math.abs(packed[at] - middleX), Math.abs(packed[at + 1] - middleZ));
    if (offCentre > CELL_SIZE / 2 + packed[at + 2] + margin) continue;
    let hash = 0;
    for (let field = 0; field < PACKED_FIELDS; field++) hash = hashBits(hash, bits[at + field]);
    sum += hash;
  }
  return sum;
}

/** Asks for a cell again. Returns the cells, it and its neighbours, within `margin` of which something has changed. */
export function refetchObstacles(index: ObstacleIndex, cell: number, margin: number): number[] {
  const { grid } = index;
  const before = index.cells[cell];
  if (before === null) return [];
  const after = packCell(index, cell);
  return cellsAround(
    grid,
    cellWest(grid, cell) + CELL_SIZE / 2,
    cellNorth(grid, cell) + CELL_SIZE / 2,
    CELL_SIZE,
  ).filter(
    (near) => fingerprintNear(before, grid, near, margin) !== fingerprintNear(after, grid, near, margin),
  );
}

/** Fills `out` with the obstacles between two heights that come within `reach` of a point, and the walls that may. */
export function gatherObstacles(
  index: ObstacleIndex,
  x: number,
  z: number,
  reach: number,
  lowest: number,
  out: Shapes,
  highest = Infinity,
): void {
  const { grid } = index;
  const span = reach + MAX_EXTENT;
  const lastRow = lineAt(grid, z + span);
  const lastColumn = lineAt(grid, x + span);
  out.count = 0;
  for (let row = lineAt(grid, z - span); row <= lastRow; row++) {
    const north = row * CELL_SIZE - grid.halfSize;
    for (let column = lineAt(grid, x - span); column <= lastColumn; column++) {
      const cell = row * grid.side + column;
      const packed = index.cells[cell] ?? packCell(index, cell);
      const depth = reach + index.widest[cell];
      const west = column * CELL_SIZE - grid.halfSize;
      if (Math.max(west - x, x - west - CELL_SIZE, north - z, z - north - CELL_SIZE) > depth) continue;
      const end = packed[stripAt(z + depth, north) + 1] | 0;
      for (let at = packed[stripAt(z - depth, north)] | 0; at < end; at += PACKED_FIELDS) {
        const dx = packed[at] - x;
        const dz = packed[at + 1] - z;
        const within = reach + packed[at + 2];
        if (dx * dx + dz * dz > within * within || packed[at + 3] <= lowest || packed[at + 6] > highest)
          continue;
        const radius = packed[at + 4] === 0 && packed[at + 5] === 0 ? packed[at + 2] : WALL_RADIUS;
        addShape(out, packed[at], packed[at + 1], radius, packed[at + 4], packed[at + 5]);
      }
    }
  }
}

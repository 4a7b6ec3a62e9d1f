import { CELL_SIZE, cellNorth, type Grid, lineAt } from '#common/grid.ts';
import { clamp } from '#common/math/scalar.ts';

/** An upright cylinder standing on the ground. */
export interface Obstacle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly height: number;
}

/** Metres. A wider obstacle may be missed from a neighbouring cell. */
export const MAX_OBSTACLE_RADIUS = 8;
const STRIPS_PER_CELL = 16;
const STRIP_DEPTH = CELL_SIZE / STRIPS_PER_CELL;
/** A packed cell holds where each strip starts, then its widest radius, then the obstacles by strip. */
const WIDEST = STRIPS_PER_CELL + 1;
const HEADER_LENGTH = WIDEST + 1;
const PACKED_FIELDS = 4;

/** Each cell's obstacles, packed for quick searches when it is first needed. */
export interface ObstacleIndex {
  readonly grid: Grid;
  readonly obstaclesIn: (cell: number) => readonly Obstacle[];
  readonly cells: (Float32Array | null)[];
  /** How many cells have been fetched, which is the costly part. */
  fetches: number;
}

const MAX_CIRCLES = 512;

/** A reusable list of circles on the ground. */
export interface Circles {
  count: number;
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly radius: Float64Array;
}

export function createCircles(): Circles {
  const column = (): Float64Array => new Float64Array(MAX_CIRCLES);
  return { count: 0, x: column(), z: column(), radius: column() };
}

export function addCircle(circles: Circles, x: number, z: number, radius: number): void {
  if (circles.count === MAX_CIRCLES) return;
  circles.x[circles.count] = x;
  circles.z[circles.count] = z;
  circles.radius[circles.count++] = radius;
}

export function createObstacleIndex(grid: Grid, obstaclesIn: ObstacleIndex['obstaclesIn']): ObstacleIndex {
  return { grid, obstaclesIn, cells: Array.from({ length: grid.cellCount }, () => null), fetches: 0 };
}

function stripAt(z: number, north: number): number {
  return clamp(Math.floor((z - north) / STRIP_DEPTH), 0, STRIPS_PER_CELL - 1);
}

function packCell(index: ObstacleIndex, cell: number): Float32Array {
  const obstacles = index.obstaclesIn(cell);
  const north = cellNorth(index.grid, cell);
  const packed = new Float32Array(HEADER_LENGTH + obstacles.length * PACKED_FIELDS);
  // A counting sort: each entry first holds its strip's end, and falls to its start as the strip fills.
  for (const obstacle of obstacles) packed[stripAt(obstacle.z, north)] += PACKED_FIELDS;
  packed[0] += HEADER_LENGTH;
  for (let strip = 1; strip <= STRIPS_PER_CELL; strip++) packed[strip] += packed[strip - 1];
  for (const { x, z, radius, height } of obstacles) {
    const strip = stripAt(z, north);
    packed[strip] -= PACKED_FIELDS;
    packed.set([x, z, radius, height], packed[strip]);
    packed[WIDEST] = Math.max(packed[WIDEST], radius);
  }
  index.cells[cell] = packed;
  index.fetches++;
  return packed;
}

/** Fills `out` with the obstacles taller than `lowest` that come within `reach` of a point. */
export function gatherObstacles(
  index: ObstacleIndex,
  x: number,
  z: number,
  reach: number,
  lowest: number,
  out: Circles,
): void {
  const { grid } = index;
  const span = reach + MAX_OBSTACLE_RADIUS;
  const lastRow = lineAt(grid, z + span);
  const lastColumn = lineAt(grid, x + span);
  out.count = 0;
  for (let row = lineAt(grid, z - span); row <= lastRow; row++) {
    const north = row * CELL_SIZE - grid.halfSize;
    for (let column = lineAt(grid, x - span); column <= lastColumn; column++) {
      const cell = row * grid.side + column;
      const packed = index.cells[cell] ?? packCell(index, cell);
      const depth = reach + packed[WIDEST];
      const end = packed[stripAt(z + depth, north) + 1] | 0;
      for (let at = packed[stripAt(z - depth, north)] | 0; at < end; at += PACKED_FIELDS) {
        const dx = packed[at] - x;
        const dz = packed[at + 1] - z;
        const within = reach + packed[at + 2];
        if (dx * dx + dz * dz > within * within || packed[at + 3] <= lowest) continue;
        addCircle(out, packed[at], packed[at + 1], packed[at + 2]);
      }
    }
  }
}

import { cellNorth, cellWest } from '#common/grid.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { BLOCKED, CHART_SIDE } from './chart.ts';
import type { Stop } from './route.ts';
import type { Terrain } from './terrain.ts';

/** The window holds two cells side by side or one above the other, inside a blocked frame. */
const SIDE = 2 * CHART_SIDE + 2;
const STEPS = [1, -1, SIDE, -SIDE];
const WALL = -1;
const UNSEEN = 0;
/** Tiles along the path within which a waypoint is chosen. */
const LOOK_AHEAD = 40;
const TILES_PER_WORK = 30;

/** For each tile of the window: `WALL`, `UNSEEN`, or one more than its steps from the target. */
const field = new Int16Array(SIDE * SIDE);
const queue = new Uint16Array(SIDE * SIDE);
const corner: GroundPoint = { x: 0, z: 0 };

function tileOf(x: number, z: number): number {
  return Math.floor(z - corner.z) * SIDE + Math.floor(x - corner.x);
}

function tilesApart(a: number, b: number): number {
  return length2((a % SIDE) - (b % SIDE), Math.floor(a / SIDE) - Math.floor(b / SIDE));
}

function layOut({ land: { grid } }: Terrain, first: Stop, second: Stop): void {
  corner.x = Math.min(cellWest(grid, first.cell), cellWest(grid, second.cell)) - 1;
  corner.z = Math.min(cellNorth(grid, first.cell), cellNorth(grid, second.cell)) - 1;
  field.fill(WALL);
  for (const { cell, chart } of [first, second]) {
    const origin = tileOf(cellWest(grid, cell), cellNorth(grid, cell));
    for (let row = 0; row < CHART_SIDE; row++) {
      for (let column = 0; column < CHART_SIDE; column++) {
        if (chart[row * CHART_SIDE + column] !== BLOCKED) field[origin + row * SIDE + column] = UNSEEN;
      }
    }
  }
}

/** Returns how many tiles it visited. */
function spread(target: number, start: number): number {
  let count = 1;
  queue[0] = target;
  field[target] = 1;
  for (let next = 0; next < count && field[start] === UNSEEN; next++) {
    for (const step of STEPS) {
      const tile = queue[next] + step;
      if (field[tile] !== UNSEEN) continue;
      field[tile] = field[queue[next]] + 1;
      queue[count++] = tile;
    }
  }
  return count;
}

/** Walks the tiles under a straight line, never cutting a corner. */
function isLineClear(from: number, to: number): boolean {
  const columns = (to % SIDE) - (from % SIDE);
  const rows = Math.floor(to / SIDE) - Math.floor(from / SIDE);
  let lean = Math.abs(columns) - Math.abs(rows);
  for (let tile = from; tile !== to; ) {
    tile += lean > 0 ? Math.sign(columns) : Math.sign(rows) * SIDE;
    lean += lean > 0 ? -2 * Math.abs(rows) : 2 * Math.abs(columns);
    if (field[tile] === WALL) return false;
  }
  return true;
}

/** Of the steps that bring a tile closer along the path, the one that heads straightest for the target. */
function stepDown(tile: number, target: number): number {
  let best = tile;
  for (const step of STEPS) {
    if (field[tile + step] !== field[tile] - 1) continue;
    if (best === tile || tilesApart(tile + step, target) < tilesApart(best, target)) best = tile + step;
  }
  return best;
}

/**
 * The lower level of the hierarchy: a search of the tiles of a route's first two cells. Sets `out` to
 * the furthest point of the path that is in a clear straight line, and says whether that is the route's end.
 */
export function findWaypoint(terrain: Terrain, stops: readonly Stop[], out: GroundPoint): boolean {
  const [first, second] = stops;
  const aim = stops[Math.min(2, stops.length - 1)];
  const west = cellWest(terrain.land.grid, second.cell);
  const north = cellNorth(terrain.land.grid, second.cell);
  layOut(terrain, first, second);
  // The stop after next is just over the second cell's border.
  const target = tileOf(
    clamp(aim.x, west, west + CHART_SIDE - 1),
    clamp(aim.z, north, north + CHART_SIDE - 1),
  );
  const start = tileOf(first.x, first.z);
  terrain.work += Math.ceil(spread(target, start) / TILES_PER_WORK);
  let waypoint = start;
  for (let steps = 0, tile = start; steps < LOOK_AHEAD && tile !== target; steps++) {
    tile = stepDown(tile, target);
    if (isLineClear(start, tile)) waypoint = tile;
  }
  out.x = corner.x + (waypoint % SIDE) + 0.5;
  out.z = corner.z + Math.floor(waypoint / SIDE) + 0.5;
  return waypoint === target && stops.length <= 3;
}

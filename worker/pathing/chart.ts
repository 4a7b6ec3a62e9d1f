import { CELL_SIZE, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import { length2 } from '#common/math/point.ts';
import { gatherObstacles } from './obstacles.ts';
import { createSegment, setSegment } from './segments.ts';
import { clearanceOf } from './shapes.ts';
import { SQUEEZING } from './steer.ts';
import { isOpenAt, mayLiveIn, type Terrain } from './terrain.ts';
import type { Walker } from './walker.ts';

/** A chart has a tile for each square metre of a cell, row by row. */
export const CHART_SIDE: number = CELL_SIZE;
export const CHART_TILES: number = CHART_SIDE * CHART_SIDE;
export const BLOCKED = 0;
/** Walkable, but not yet given a region. It is also one more than the last region. */
export const UNSORTED = 255;
const MAX_CHARTS = 1024;
/** Metres between ground samples. */
const SAMPLE_STEP = 2;
const SAMPLE_SIDE = CHART_SIDE / SAMPLE_STEP + 1;
/** A gap that a body fits may hold no tile's middle, so charts allow this many metres more than there are. */
const OPTIMISM = 0.25;
/** Metres. With any less, two tiles could be neighbours through a wall. */
const LEAST_ROOM = 0.36;
/** The work of drawing a chart, in ground samples or their like. */
const CHART_WORK = 900;

/** For each tile, `BLOCKED`, or the number of its region: the tiles that it can reach inside the cell. */
export type Chart = Uint8Array;

/** The charts drawn so far, by cell and body. The oldest make way for new ones. */
export interface Atlas {
  readonly terrain: Terrain;
  readonly walkers: readonly Walker[];
  readonly charts: Map<number, Chart>;
}

const heights = new Float32Array(SAMPLE_SIDE * SAMPLE_SIDE);
const frontier = new Uint16Array(CHART_TILES);
const tileMiddle = createSegment();

export function createAtlas(terrain: Terrain, walkers: readonly Walker[]): Atlas {
  return { terrain, walkers, charts: new Map() };
}

function markGround(chart: Chart, terrain: Terrain, walker: Walker, west: number, north: number): void {
  const { land } = terrain;
  for (let sample = 0; sample < heights.length; sample++) {
    heights[sample] = land.heightAt(
      west + (sample % SAMPLE_SIDE) * SAMPLE_STEP,
      north + Math.floor(sample / SAMPLE_SIDE) * SAMPLE_STEP,
    );
  }
  for (let row = 0; row < CHART_SIDE; row += SAMPLE_STEP) {
    for (let column = 0; column < CHART_SIDE; column += SAMPLE_STEP) {
      const sample = (row * SAMPLE_SIDE + column) / SAMPLE_STEP;
      const height = heights[sample];
      const rise = length2(heights[sample + 1] - height, heights[sample + SAMPLE_SIDE] - height);
      const depth = land.waterAt(west + column, north + row) - height;
      if (rise > walker.slope * SAMPLE_STEP || depth > walker.wade || depth < walker.leastDepth) continue;
      if (!mayLiveIn(terrain, walker, land.biomeAt(west + column + 1, north + row + 1))) continue;
      const tile = row * CHART_SIDE + column;
      chart[tile] = chart[tile + 1] = chart[tile + CHART_SIDE] = chart[tile + CHART_SIDE + 1] = UNSORTED;
    }
  }
}

function markObstacles(
  chart: Chart,
  { obstacles, shapes }: Terrain,
  walker: Walker,
  west: number,
  north: number,
): void {
  const room = Math.max(LEAST_ROOM, walker.radius * SQUEEZING.radiusShare + SQUEEZING.margin - OPTIMISM);
  const half = CELL_SIZE / 2;
  gatherObstacles(
    obstacles,
    west + half,
    north + half,
    half * Math.SQRT2 + room,
    walker.stepOver,
    shapes,
    walker.height,
  );
  for (let index = 0; index < shapes.count; index++) {
    const spanX = Math.abs(shapes.halfX[index]) + shapes.radius[index] + room;
    const spanZ = Math.abs(shapes.halfZ[index]) + shapes.radius[index] + room;
    const lastRow = Math.min(CHART_SIDE - 1, shapes.z[index] + spanZ - north);
    const lastColumn = Math.min(CHART_SIDE - 1, shapes.x[index] + spanX - west);
    for (let row = Math.max(0, Math.floor(shapes.z[index] - spanZ - north)); row <= lastRow; row++) {
      for (
        let column = Math.max(0, Math.floor(shapes.x[index] - spanX - west));
        column <= lastColumn;
        column++
      ) {
        setSegment(tileMiddle, west + column + 0.5, north + row + 0.5, 0, 0);
        if (clearanceOf(shapes, index, tileMiddle) < room) chart[row * CHART_SIDE + column] = BLOCKED;
      }
    }
  }
}

function flood(chart: Chart, start: number, region: number): void {
  let count = 0;
  const reach = (tile: number): void => {
    if (chart[tile] !== UNSORTED) return;
    chart[tile] = region;
    frontier[count++] = tile;
  };
  reach(start);
  while (count > 0) {
    const tile = frontier[--count];
    if (tile % CHART_SIDE > 0) reach(tile - 1);
    if (tile % CHART_SIDE < CHART_SIDE - 1) reach(tile + 1);
    if (tile >= CHART_SIDE) reach(tile - CHART_SIDE);
    if (tile < CHART_TILES - CHART_SIDE) reach(tile + CHART_SIDE);
  }
}

/** The chart of a cell for one of the atlas's walkers, or null while the land around it is missing. */
export function chartOf({ terrain, walkers, charts }: Atlas, body: number, cell: number): Chart | null {
  const key = cell * walkers.length + body;
  const known = charts.get(key);
  if (known !== undefined) return known;
  const west = cellWest(terrain.land.grid, cell);
  const north = cellNorth(terrain.land.grid, cell);
  if (!isOpenAt(terrain, west + CELL_SIZE / 2, north + CELL_SIZE / 2)) return null;
  const chart = new Uint8Array(CHART_TILES);
  markGround(chart, terrain, walkers[body], west, north);
  markObstacles(chart, terrain, walkers[body], west, north);
  for (let region = 1, tile = chart.indexOf(UNSORTED); tile >= 0; tile = chart.indexOf(UNSORTED, tile)) {
    flood(chart, tile, region < UNSORTED ? region++ : BLOCKED);
  }
  terrain.work += CHART_WORK;
  if (charts.size === MAX_CHARTS) {
    const [oldest] = charts.keys();
    charts.delete(oldest);
  }
  charts.set(key, chart);
  return chart;
}

/** Drops the charts that a change in this cell may touch. Nothing else in the hierarchy is stored. */
export function forgetCharts({ terrain, walkers, charts }: Atlas, cell: number): void {
  const { grid } = terrain.land;
  const middleX = cellWest(grid, cell) + CELL_SIZE / 2;
  const middleZ = cellNorth(grid, cell) + CELL_SIZE / 2;
  for (const touched of cellsAround(grid, middleX, middleZ, CELL_SIZE)) {
    for (let body = 0; body < walkers.length; body++) charts.delete(touched * walkers.length + body);
  }
}

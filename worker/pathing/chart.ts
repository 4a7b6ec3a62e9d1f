import { CELL_SIZE, cellAt, cellNorth, cellWest } from '#common/grid.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { BLOCKED, CHART_SIDE, cutIntoClearings, EDGES, numberRegions, OPEN } from './clearings.ts';
import { gatherObstacles, refetchObstacles } from './obstacles.ts';
import { createSegment, setSegment } from './segments.ts';
import { clearanceOf } from './shapes.ts';
import { SQUEEZING } from './steer.ts';
import { isOpenAt, isWithinBorder, mayLiveIn, type Terrain } from './terrain.ts';
import type { Walker } from './walker.ts';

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

/** A cell as one body can walk it. */
export interface Chart {
  readonly cell: number;
  readonly west: number;
  readonly north: number;
  /** For each tile, `BLOCKED`, or the number of its clearing. */
  readonly tiles: Uint16Array;
  readonly edges: Uint8Array;
  /** By clearing. Only long searches need them. */
  regions: Uint16Array | null;
  /** The notes of the last search that came here, by clearing. */
  readonly estimates: Float32Array;
  lastSearch: number;
}

/** The middle of a walkable tile. */
export interface Spot extends GroundPoint {
  readonly chart: Chart;
  readonly clearing: number;
}

/** The charts drawn so far, by cell and body. The oldest make way for new ones. */
export interface Atlas {
  readonly terrain: Terrain;
  readonly walkers: readonly Walker[];
  readonly charts: Map<number, Chart>;
  searches: number;
}

/** The terms of one search for a route. */
export interface Quest {
  readonly atlas: Atlas;
  /** An index into the atlas's walkers. */
  readonly body: number;
  /** Metres. It keeps the search for a goal that is shut in from covering the land. */
  readonly longest: number;
  /** The work that may still go into drawing charts. */
  allowance: number;
}

const heights = new Float32Array(SAMPLE_SIDE * SAMPLE_SIDE);
const tileMiddle = createSegment();

export function createAtlas(terrain: Terrain, walkers: readonly Walker[]): Atlas {
  return { terrain, walkers, charts: new Map(), searches: 0 };
}

function markGround(tiles: Uint16Array, terrain: Terrain, walker: Walker, west: number, north: number): void {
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
      const x = west + column + 1;
      const z = north + row + 1;
      if (!isWithinBorder(land, x, z) || !mayLiveIn(terrain, walker, land.biomeAt(x, z))) continue;
      const tile = row * CHART_SIDE + column;
      tiles[tile] = tiles[tile + 1] = tiles[tile + CHART_SIDE] = tiles[tile + CHART_SIDE + 1] = OPEN;
    }
  }
}

function roomFor(walker: Walker): number {
  return Math.max(LEAST_ROOM, walker.radius * SQUEEZING.radiusShare + SQUEEZING.margin - OPTIMISM);
}

function markObstacles(
  tiles: Uint16Array,
  { obstacles, shapes }: Terrain,
  walker: Walker,
  west: number,
  north: number,
): void {
  const room = roomFor(walker);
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
        if (tiles[row * CHART_SIDE + column] === BLOCKED) continue;
        setSegment(tileMiddle, west + column + 0.5, north + row + 0.5, 0, 0);
        if (clearanceOf(shapes, index, tileMiddle) < room) tiles[row * CHART_SIDE + column] = BLOCKED;
      }
    }
  }
}

/** The chart of a cell for one of the atlas's walkers, or null while the land around it is missing. */
function chartOf({ terrain, walkers, charts }: Atlas, body: number, cell: number): Chart | null {
  const key = cell * walkers.length + body;
  const known = charts.get(key);
  if (known !== undefined) return known;
  const west = cellWest(terrain.land.grid, cell);
  const north = cellNorth(terrain.land.grid, cell);
  if (!isOpenAt(terrain, west + CELL_SIZE / 2, north + CELL_SIZE / 2)) return null;
  const tiles = new Uint16Array(CHART_SIDE * CHART_SIDE);
  markGround(tiles, terrain, walkers[body], west, north);
  markObstacles(tiles, terrain, walkers[body], west, north);
  const edges = cutIntoClearings(tiles);
  const estimates = new Float32Array(edges.length / EDGES);
  const chart = { cell, west, north, tiles, edges, regions: null, estimates, lastSearch: 0 };
  terrain.work += CHART_WORK;
  if (charts.size === MAX_CHARTS) {
    const [oldest] = charts.keys();
    charts.delete(oldest);
  }
  charts.set(key, chart);
  return chart;
}

export function spotAt(atlas: Atlas, body: number, x: number, z: number): Spot | null {
  const { land } = atlas.terrain;
  const chart = isWithinBorder(land, x, z) ? chartOf(atlas, body, cellAt(land.grid, x, z)) : null;
  if (chart === null) return null;
  const clearing = chart.tiles[Math.floor(z - chart.north) * CHART_SIDE + Math.floor(x - chart.west)];
  return clearing === BLOCKED ? null : { x: Math.floor(x) + 0.5, z: Math.floor(z) + 0.5, chart, clearing };
}

/** The next chart to the east or west, or to the south or north. Drawing it is charged to the quest. */
export function chartBeside(
  quest: Quest,
  { cell, west, north }: Chart,
  dx: number,
  dz: number,
): Chart | null {
  const { terrain } = quest.atlas;
  if (!isWithinBorder(terrain.land, west + (dx + 0.5) * CELL_SIZE, north + (dz + 0.5) * CELL_SIZE))
    return null;
  const before = terrain.work;
  const chart = chartOf(quest.atlas, quest.body, cell + dz * terrain.land.grid.side + dx);
  quest.allowance -= terrain.work - before;
  return chart;
}

export function regionOf(chart: Chart, clearing: number): number {
  chart.regions ??= numberRegions(chart.tiles, chart.estimates.length);
  return chart.regions[clearing];
}

/** Asks for a cell's obstacles again, and drops the charts that the change touches. Nothing else is stored. */
export function rechart({ terrain, walkers, charts }: Atlas, cell: number): void {
  for (const touched of refetchObstacles(terrain.obstacles, cell, Math.max(...walkers.map(roomFor)))) {
    for (let body = 0; body < walkers.length; body++) charts.delete(touched * walkers.length + body);
  }
}

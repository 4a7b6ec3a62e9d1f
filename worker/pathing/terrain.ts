import { CELL_SIZE, cellAt, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { length2 } from '#common/math/point.ts';
import { createObstacleIndex, type ObstacleIndex, type ObstacleSource } from './obstacles.ts';
import { createShapes, type Shapes } from './shapes.ts';
import type { Walker } from './walker.ts';

/** Metres between the samples that measure a slope. */
const SLOPE_SPAN = 1.5;
/** Metres that creatures keep from the edge of the land. */
const BORDER = 4;

const cellScratch: number[] = [];

/** The land and its obstacles, as pathing queries them. */
export interface Terrain {
  readonly land: Land;
  /** By biome, whether nobody walks into it. */
  readonly barredBiomes: readonly boolean[];
  readonly obstacles: ObstacleIndex;
  /** The shapes that the search in hand must keep out of. */
  readonly shapes: Shapes;
  readonly openCells: Uint8Array;
  /** The work of this tick so far, in ground samples or their like. */
  work: number;
}

export function createTerrain(land: Land, source: ObstacleSource, barredBiomes: readonly boolean[]): Terrain {
  return {
    land,
    barredBiomes,
    obstacles: createObstacleIndex(land.grid, source),
    shapes: createShapes(),
    openCells: new Uint8Array(land.grid.cellCount),
    work: 0,
  };
}

/** Whether the land is ready for a whole cell's width all round, which covers every query made from here. */
export function isOpenAt({ land, openCells }: Terrain, x: number, z: number): boolean {
  const cell = cellAt(land.grid, x, z);
  if (openCells[cell] === 1) return true;
  const middleX = cellWest(land.grid, cell) + CELL_SIZE / 2;
  const middleZ = cellNorth(land.grid, cell) + CELL_SIZE / 2;
  for (const neighbour of cellsAround(land.grid, middleX, middleZ, CELL_SIZE, cellScratch)) {
    if (!land.isReady(neighbour)) return false;
  }
  openCells[cell] = 1;
  return true;
}

export function isWithinBorder(land: Land, x: number, z: number): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) < land.grid.halfSize - BORDER;
}

/** Metres of water over the ground; negative where it is dry. */
export function depthAt(land: Land, x: number, z: number): number {
  return land.waterAt(x, z) - land.heightAt(x, z);
}

/** The ground, or the water over it. */
export function surfaceAt(land: Land, x: number, z: number): number {
  return Math.max(land.heightAt(x, z), land.waterAt(x, z));
}

export function mayLiveIn({ barredBiomes }: Terrain, walker: Walker, biome: number): boolean {
  return !barredBiomes[biome] || biome === walker.denBiome;
}

export function mayCross(
  { barredBiomes }: Terrain,
  walker: Walker,
  fromBiome: number,
  toBiome: number,
): boolean {
  if (toBiome === walker.denBiome) return barredBiomes[fromBiome] || fromBiome === toBiome;
  return !barredBiomes[toBiome] && fromBiome !== walker.denBiome;
}

export function isWalkable(terrain: Terrain, walker: Walker, x: number, z: number): boolean {
  const { land } = terrain;
  if (!isWithinBorder(land, x, z) || !mayLiveIn(terrain, walker, land.biomeAt(x, z))) return false;
  terrain.work += 3;
  const height = land.heightAt(x, z);
  const depth = land.waterAt(x, z) - height;
  if (depth > walker.wade || depth < walker.leastDepth) return false;
  const rise = length2(land.heightAt(x + SLOPE_SPAN, z) - height, land.heightAt(x, z + SLOPE_SPAN) - height);
  return rise <= walker.slope * SLOPE_SPAN;
}

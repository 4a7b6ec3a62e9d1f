import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Land } from '#common/land/land.ts';
import { tileFile, tilesByNeed } from '#common/land/pyramid.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween, randomInteger } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { parseSpace } from '#common/space/space.ts';
import { facing, findSights, type Spot } from './sights.ts';

const SEARCH_STEP_METRES = 32;
/** A spot is judged by the land on these rings round it, in metres. */
const RINGS = [15, 60, 150];
const RING_SAMPLES = 8;
const STEEPEST_SLOPE = 0.6;
const OPEN_SLOPE = 0.3;
/** Smaller biomes belong to sites, which get views of their own. */
const LEAST_BIOME_SHARE = 0.005;
/** The top of a volcano has a view of its own. */
const SUMMIT_METRES = 450;
const DIVING_DEPTH_METRES = 3;

/** Places worth a picture, found from a space's land, so that they follow the generator. */
export interface Spots {
  start: Spot;
  /** The heart of each biome, facing the volcano or the middle of the space. */
  biomes: Spot[];
  sights(): Spot[];
  deepWater: Spot;
  random(count: number): Spot[];
}

function listPoints(sizeMetres: number): GroundPoint[] {
  const across = Math.floor(sizeMetres / SEARCH_STEP_METRES);
  const at = (step: number): number => (step + 0.5) * SEARCH_STEP_METRES - sizeMetres / 2;
  return Array.from({ length: across ** 2 }, (_, index) => ({
    x: at(index % across),
    z: at(Math.floor(index / across)),
  }));
}

function depthAt(land: Land, { x, z }: GroundPoint): number {
  return land.waterAt(x, z) - land.heightAt(x, z);
}

function isFooting(land: Land, { x, z }: GroundPoint): boolean {
  const height = land.heightAt(x, z);
  const slope = Math.hypot(land.heightAt(x + 1, z) - height, land.heightAt(x, z + 1) - height);
  return depthAt(land, { x, z }) < 0 && slope < STEEPEST_SLOPE;
}

function countOpenNeighbours(land: Land, { x, z }: GroundPoint): number {
  let count = 0;
  for (const radius of RINGS) {
    for (let sample = 0; sample < RING_SAMPLES; sample++) {
      const angle = (sample / RING_SAMPLES) * TAU;
      const other = { x: x + Math.cos(angle) * radius, z: z + Math.sin(angle) * radius };
      const isAlike = land.biomeAt(other.x, other.z) === land.biomeAt(x, z) && depthAt(land, other) < 0;
      const blocksView = land.heightAt(other.x, other.z) > land.heightAt(x, z) + radius * OPEN_SLOPE;
      if (isAlike && !blocksView) count++;
    }
  }
  return count;
}

function bestOf(points: GroundPoint[], score: (point: GroundPoint) => number): GroundPoint {
  const scores = points.map((point) => score(point));
  return points[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}

/** `folder` holds a space.json. */
export function findSpots(folder: string): Spots {
  const path = join(folder, MANIFEST_FILE);
  const space = parseSpace(readFileSync(path, 'utf8'), path);
  const land = createTiledLand(space.land);
  for (const key of tilesByNeed(space.land, 0, 0))
    land.addTile(key, readFileSync(join(folder, tileFile(space.land, key))));
  const { start } = space.spawns;
  const points = listPoints(space.land.size);
  const { crater } = space.land;
  const footings = points.filter(
    (point) => isFooting(land, point) && !(crater && groundDistance(point, crater) < SUMMIT_METRES),
  );
  // Under 1, so that it only breaks ties.
  const remoteness = ({ x, z }: GroundPoint): number =>
    Math.hypot(x - start.x, z - start.z) / (2 * space.land.size);

  const biomes = space.land.biomes.flatMap(({ name }, biome): Spot[] => {
    const inBiome = footings.filter(({ x, z }) => land.biomeAt(x, z) === biome);
    if (inBiome.length < footings.length * LEAST_BIOME_SHARE) return [];
    const { x, z } = bestOf(inBiome, (point) => countOpenNeighbours(land, point) - remoteness(point));
    return [facing(name, { x, z }, crater ?? { x: 0, z: 0 })];
  });
  const deeps = points.filter((point) => depthAt(land, point) > DIVING_DEPTH_METRES);
  return {
    start: { name: 'start', ...start },
    biomes,
    sights: () => findSights(space, land),
    deepWater: { name: 'deep water', ...bestOf(deeps, (point) => -remoteness(point)), yaw: start.yaw },
    random(count) {
      const random = createRandom(count);
      return Array.from({ length: count }, () => {
        const { x, z } = footings[randomInteger(random, 0, footings.length - 1)];
        return { name: `${x} ${z}`, x, z, yaw: Math.round(randomBetween(random, -180, 180)) };
      });
    },
  };
}

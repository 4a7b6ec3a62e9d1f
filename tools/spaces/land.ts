import { heightmapOf } from '#bake/import/terrain-mesh.ts';
import { type Heightmap, readHeightmap } from '#bake/tiles/heightmap.ts';
import { type Relief, reliefOf, type Scale } from '#bake/tiles/raise-land.ts';
import { messageOf } from '#common/errors.ts';
import { countTiles } from '#common/land/pyramid.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { LAND_METRES } from '#common/space/limits.ts';
import { GOLDEN_ANGLE } from '#worker/pathing/free-spot.ts';
import { bakePlainLand } from '../baking/plain-land.ts';
import { readLimited, readWritten, reviseSpace } from './folder.ts';
import { isModelFile, readModel } from './read-model.ts';

const MAX_HEIGHTMAP_BYTES = 512 * 1024 * 1024;
const PICTURE_SCALE = { size: 1000, height: 100 };
/** A spawn point needs ground this high above the sea, and no steeper than this, for this many metres round. */
const FOOTING = { height: 0.5, slope: 0.6, metres: 4 };
const SEARCH_SPOTS = 40_000;

export interface LandOptions extends Partial<Scale> {
  readonly sea: number;
  readonly biome: string;
}

function hasFooting(relief: Relief, { x, z }: GroundPoint): boolean {
  const { metres } = FOOTING;
  const height = relief.heightAt(x, z);
  const rise = (dx: number, dz: number): number => Math.abs(relief.heightAt(x + dx, z + dz) - height);
  const steepest = Math.max(rise(metres, 0), rise(-metres, 0), rise(0, metres), rise(0, -metres)) / metres;
  return height >= FOOTING.height && steepest <= FOOTING.slope;
}

/** The spot itself, or else the nearest with footing. A land with none keeps its spawn points where they are. */
function footingNear(relief: Relief, from: GroundPoint): GroundPoint {
  if (hasFooting(relief, from)) return from;
  const farthest = length2(from.x, from.z) + relief.size;
  for (let turn = 1; turn < SEARCH_SPOTS; turn++) {
    const metres = farthest * Math.sqrt(turn / SEARCH_SPOTS);
    const x = Math.round(from.x + Math.cos(turn * GOLDEN_ANGLE) * metres);
    const z = Math.round(from.z + Math.sin(turn * GOLDEN_ANGLE) * metres);
    if (hasFooting(relief, { x, z })) return { x, z };
  }
  return from;
}

/** A mesh keeps its own measures, unless it is too small to have been made in metres. */
async function readGround(file: string): Promise<{ map: Heightmap } & Omit<Scale, 'sea'>> {
  if (!isModelFile(file))
    return { map: readHeightmap(readLimited(file, MAX_HEIGHTMAP_BYTES), file), ...PICTURE_SCALE };
  try {
    const { map, size, height } = heightmapOf(await readModel(file));
    const isSized = size >= LAND_METRES.least && size <= LAND_METRES.most;
    return isSized
      ? { map, size, height }
      : { map, size: PICTURE_SCALE.size, height: (height * PICTURE_SCALE.size) / size };
  } catch (error) {
    throw new Error(`${file} cannot be used as land. ${messageOf(error)}`, { cause: error });
  }
}

/** Replaces a space's land with a heightmap's or a mesh's. Returns what to tell the author. */
export async function replaceLand(folder: string, file: string, options: LandOptions): Promise<string[]> {
  const manifest = readWritten(folder);
  const { map, ...own } = await readGround(file);
  const { size = own.size, sea, biome } = options;
  const { height = isModelFile(file) ? (own.height * size) / own.size : own.height } = options;
  const relief = reliefOf(map, { size, height, sea });
  const notes = [
    `Cut ${map.columns} by ${map.rows} samples into ${countTiles(relief.levels)} tiles, ${relief.size} m across.`,
  ];
  for (const [name, spawn] of Object.entries(manifest.spawns)) {
    const { x, z } = spawn.y === undefined ? footingNear(relief, spawn) : spawn;
    if (x !== spawn.x || z !== spawn.z)
      notes.push(`Moved the spawn point "${name}" to firm ground at ${x}, ${z}.`);
    Object.assign(spawn, { x, z });
  }
  const look = manifest.land.void ? undefined : manifest.land;
  await reviseSpace(folder, (emit) => ({ ...manifest, land: bakePlainLand(relief, biome, emit, look) }));
  return notes;
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readHeightmap } from '#bake/tiles/heightmap.ts';
import { type Relief, reliefOf, type Scale } from '#bake/tiles/raise-land.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { GOLDEN_ANGLE } from '#worker/pathing/free-spot.ts';
import { bakePlainLand } from '../baking/plain-land.ts';
import { emitterInto, readLimited, readWritten, writeManifest } from './folder.ts';

const MAX_HEIGHTMAP_BYTES = 512 * 1024 * 1024;
/** Only files that this command wrote are ever removed. */
const OWN_TILE = /^land\/\d+\.[0-9a-f]+\.bin$/;
/** A spawn point needs ground this high above the sea, and no steeper than this, for this many metres round. */
const FOOTING = { height: 0.5, slope: 0.6, metres: 4 };
const SEARCH_SPOTS = 40_000;

export interface LandOptions extends Scale {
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

/** Replaces a space's land with a heightmap's. Returns what to tell the author. */
export function replaceLand(folder: string, file: string, options: LandOptions): string[] {
  const manifest = readWritten(folder);
  const map = readHeightmap(readLimited(file, MAX_HEIGHTMAP_BYTES), file);
  const relief = reliefOf(map, options);
  const land = bakePlainLand(relief, options.biome, emitterInto(folder), manifest.land);
  const notes = [
    `Cut ${map.columns} by ${map.rows} pixels into ${land.tiles.length} tiles, ${land.size} m across.`,
  ];
  for (const [name, spawn] of Object.entries(manifest.spawns)) {
    const { x, z } = spawn.y === undefined ? footingNear(relief, spawn) : spawn;
    if (x !== spawn.x || z !== spawn.z)
      notes.push(`Moved the spawn point "${name}" to firm ground at ${x}, ${z}.`);
    Object.assign(spawn, { x, z });
  }
  writeManifest(folder, { ...manifest, land });
  for (const name of manifest.land.tiles) {
    if (OWN_TILE.test(name) && !land.tiles.includes(name)) rmSync(join(folder, name), { force: true });
  }
  return notes;
}

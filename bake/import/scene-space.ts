import { CELL_SIZE } from '#common/grid.ts';
import { TILE_SPAN } from '#common/land/pyramid.ts';
import { toName } from '#common/space/fields.ts';
import type { EmitFile } from '#common/space/files.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { Manifest } from '#common/space/manifest.ts';
import { cutTiles } from '../tiles/cut-tiles.ts';
import type { Imported } from './bake-import.ts';

/** Metres from a scene's lowest point down to the unseen ground, and from there to the unseen sea. */
const DROP_METRES = 40;
const MARGIN_METRES = 32;
const GREY = '#505860';
const LOWEST_METRES = -3900;

/** Ground that is never drawn, far below a scene. Whoever falls to it goes back to the start. */
export function voidUnder({ spec }: Imported, emit: EmitFile): LandSpec {
  const [least, greatest] = spec.bounds;
  const reach = Math.max(...[least[0], least[2], greatest[0], greatest[2]].map(Math.abs)) + MARGIN_METRES;
  const height = Math.max(LOWEST_METRES, least[1] - DROP_METRES);
  const count = (TILE_SPAN + 1) * (TILE_SPAN + 1);
  const samples = {
    span: TILE_SPAN,
    heights: new Float32Array(count).fill(height),
    waters: new Float32Array(count).fill(height - DROP_METRES),
    covers: new Uint8Array(count),
    flows: new Uint8Array(count),
  };
  return {
    biomes: [{ name: 'void', title: 'Void', colour: GREY, surface: 'rock', canopy: 0, danger: 0 }],
    colours: { sand: GREY, rock: GREY, canopy: GREY, shallows: GREY, deeps: GREY },
    snowLine: 0,
    size: Math.ceil((2 * reach) / CELL_SIZE) * CELL_SIZE,
    levels: 1,
    tiles: cutTiles(samples, 1).map((bytes) => emit('void.bin', bytes)),
    void: true,
  };
}

/** Where a scene, its spawn points and its links stand in a space, once it has been raised by `lift` metres. */
export function layoutOf(
  { spec, spawns, links }: Imported,
  lift = 0,
): Pick<Manifest, 'spawns' | 'portals' | 'placed'> {
  const placeOf = ({ x, y, z, yaw }: Imported['links' | 'spawns'][number]): Manifest['spawns'][string] => ({
    x,
    y: y + lift,
    z,
    yaw,
  });
  const named = spawns.map(
    (spawn, index) => [toName(spawn.title, `spawn-${index + 1}`), placeOf(spawn)] as const,
  );
  return {
    spawns: { start: placeOf(spawns[0]), ...Object.fromEntries(named) },
    portals: links.map((link) => ({ to: link.to, ...placeOf(link) })),
    placed: [{ prop: spec.name, x: 0, y: lift, z: 0, yaw: 0, scale: 1 }],
  };
}

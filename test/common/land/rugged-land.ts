import { cutTiles, type LandSamples } from '#bake/tiles/cut-tiles.ts';
import { noise } from '#common/land/noise.ts';
import { finestSpan } from '#common/land/pyramid.ts';
import { HOLE_BIT, packFlow } from '#common/land/tile.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import type { LandSpec } from '#common/space/land.ts';

export const POND = { x: 300, z: -420, radius: 90, level: 61 };
export const HOLE = { x: -200, z: 200 };

/** Two levels of hills and sea, 2048 m across, with a pond that flows east and a hole. */
export function createRuggedLand() {
  const pyramid = { size: 2048, levels: 2 };
  const span = finestSpan(pyramid);
  const count = (span + 1) ** 2;
  const samples: LandSamples = {
    span,
    heights: new Float32Array(count),
    waters: new Float32Array(count),
    covers: new Uint8Array(count),
    flows: new Uint8Array(count),
  };
  for (let index = 0; index < count; index++) {
    const x = (index % (span + 1)) * 8 - 1024;
    const z = Math.floor(index / (span + 1)) * 8 - 1024;
    const fromPond = Math.hypot(x - POND.x, z - POND.z) - POND.radius;
    const hills = 20 + 70 * noise(x / 310, z / 310) + 9 * noise(x / 47, z / 47);
    const isPond = fromPond < 30;
    samples.heights[index] = isPond ? POND.level + fromPond * 0.06 : hills;
    samples.waters[index] = isPond ? POND.level : 0;
    samples.flows[index] = fromPond < 0 ? packFlow(1.2, -0.6) : 0;
    samples.covers[index] = Number(hills > 30) | (x === HOLE.x && z === HOLE.z ? HOLE_BIT : 0);
  }
  const files = cutTiles(samples, pyramid.levels);
  const biome = { title: 'Meadow', colour: '#66803a', surface: 'grass', canopy: 0, danger: 0 } as const;
  const spec: LandSpec = {
    ...pyramid,
    tiles: files.map((_, key) => `${key}`),
    biomes: [
      { ...biome, name: 'low' },
      { ...biome, name: 'high', colour: '#406030', canopy: 1 },
    ],
    colours: { sand: '#c4a670', rock: '#6c645e', canopy: '#24401f', shallows: '#48b09c', deeps: '#0e4a62' },
    snowLine: 500,
  };
  return { spec, files, samples };
}

export function loadLand({ spec, files }, keys = [...files.keys()]) {
  const land = createTiledLand(spec);
  for (const key of keys) land.addTile(key, files[key]);
  return land;
}

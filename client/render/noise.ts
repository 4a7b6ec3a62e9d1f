import { Data3DTexture, DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { length3 } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';

const CHANNELS = 4;
const FLAT_SIZE = 256;
const FLAT_OCTAVES = [
  { cells: 4, weight: 0.62 },
  { cells: 9, weight: 0.36 },
  { cells: 19, weight: 0.2 },
  { cells: 41, weight: 0.11 },
  { cells: 83, weight: 0.06 },
];
const SOLID_SIZE = 48;
const SOLID_CELLS = 8;
/** How far a cell's seed strays from its centre, in cells. Small enough that the nearest is one of eight. */
const SEED_JITTER = 0.7;
const BORDER_SHARPNESS = 2.2;

/** Stretches the middle axis of an `outer` x `cells` x `inner` block to `size`, smoothly and wrapping round. */
function stretch(values: Float32Array, cells: number, size: number, inner: number): Float32Array {
  const outer = values.length / (cells * inner);
  const stretched = new Float32Array(outer * size * inner);
  for (let step = 0; step < size; step++) {
    const at = (step * cells) / size;
    const cell = Math.floor(at);
    const amount = smoothstep(0, 1, at - cell);
    for (let row = 0; row < outer; row++) {
      const from = (row * cells + cell) * inner;
      const to = (row * cells + ((cell + 1) % cells)) * inner;
      const out = (row * size + step) * inner;
      for (let index = 0; index < inner; index++) {
        stretched[out + index] = lerp(values[from + index], values[to + index], amount);
      }
    }
  }
  return stretched;
}

/** Tiling value noise from -0.5 to 0.5, in four channels. */
function valueNoise(cells: number, size: number, dimensions: number): Float32Array {
  let values: Float32Array = new Float32Array(cells ** dimensions * CHANNELS);
  values = values.map((_, index) => hashUnit(index, cells, dimensions) - 0.5);
  for (let axis = 0; axis < dimensions; axis++)
    values = stretch(values, cells, size, size ** axis * CHANNELS);
  return values;
}

function toBytes(values: Float32Array): Uint8Array {
  const bytes = new Uint8Array(values.length);
  for (let index = 0; index < values.length; index++) bytes[index] = clamp(values[index] + 0.5, 0, 1) * 255;
  return bytes;
}

/** What `noise2` reads in shaders. */
export function createFlatNoise(): DataTexture {
  const sum = new Float32Array(FLAT_SIZE * FLAT_SIZE * CHANNELS);
  for (const { cells, weight } of FLAT_OCTAVES) {
    const octave = valueNoise(cells, FLAT_SIZE, 2);
    for (let index = 0; index < sum.length; index++) sum[index] += octave[index] * weight;
  }
  const texture = new DataTexture(toBytes(sum), FLAT_SIZE, FLAT_SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** Writes pebble-like cells over channels 1 (0 on a border) and 2 (one tone a cell). */
function addCells(values: Float32Array): void {
  const seeds = new Float32Array(SOLID_CELLS ** 3 * CHANNELS).map((_, index) => hashUnit(index, 0) - 0.5);
  const along = (voxel: number): number => ((voxel % SOLID_SIZE) * SOLID_CELLS) / SOLID_SIZE;
  for (let voxel = 0; voxel < SOLID_SIZE ** 3; voxel++) {
    const x = along(voxel);
    const y = along(Math.floor(voxel / SOLID_SIZE));
    const z = along(Math.floor(voxel / SOLID_SIZE ** 2));
    let nearest = Infinity;
    let second = Infinity;
    for (let corner = 0; corner < 8; corner++) {
      const cellX = Math.floor(x) + (corner & 1);
      const cellY = Math.floor(y) + ((corner >> 1) & 1);
      const cellZ = Math.floor(z) + (corner >> 2);
      const row = (cellZ % SOLID_CELLS) * SOLID_CELLS + (cellY % SOLID_CELLS);
      const seed = (row * SOLID_CELLS + (cellX % SOLID_CELLS)) * CHANNELS;
      const away = length3(
        cellX + seeds[seed] * SEED_JITTER - x,
        cellY + seeds[seed + 1] * SEED_JITTER - y,
        cellZ + seeds[seed + 2] * SEED_JITTER - z,
      );
      if (away < nearest) values[voxel * CHANNELS + 2] = seeds[seed + 3];
      second = Math.min(second, Math.max(nearest, away));
      nearest = Math.min(nearest, away);
    }
    values[voxel * CHANNELS + 1] = (second - nearest) * BORDER_SHARPNESS - 0.5;
  }
}

/** What `noise3` reads in shaders. */
export function createSolidNoise(): Data3DTexture {
  const values = valueNoise(SOLID_CELLS, SOLID_SIZE, 3);
  addCells(values);
  const texture = new Data3DTexture(toBytes(values), SOLID_SIZE, SOLID_SIZE, SOLID_SIZE);
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

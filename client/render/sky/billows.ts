import { DataTexture, LinearFilter, RepeatWrapping } from 'three';
import { hashUnit } from '#common/math/random.ts';
import { clamp, lerp } from '#common/math/scalar.ts';

const SIZE = 256;
/** Domes on a jittered grid, each octave heaped on the last. */
const OCTAVES = [
  { cells: 5, weight: 0.56 },
  { cells: 12, weight: 0.3 },
  { cells: 27, weight: 0.14 },
];
const SLOPE_GAIN = 5;
const MAX_BYTE = 255;

function texelAt(x: number, y: number): number {
  return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
}

function raiseDomes(cells: number): Float32Array {
  const heights = new Float32Array(SIZE * SIZE);
  const spacing = SIZE / cells;
  for (let dome = 0; dome < cells * cells; dome++) {
    const centreX = ((dome % cells) + hashUnit(dome, cells, 0)) * spacing;
    const centreY = (Math.floor(dome / cells) + hashUnit(dome, cells, 1)) * spacing;
    const peak = lerp(0.6, 1, hashUnit(dome, cells, 2));
    const radius = peak * spacing;
    for (let y = Math.ceil(centreY - radius); y < centreY + radius; y++) {
      for (let x = Math.ceil(centreX - radius); x < centreX + radius; x++) {
        const height = peak * (1 - ((x - centreX) ** 2 + (y - centreY) ** 2) / radius ** 2);
        heights[texelAt(x, y)] = Math.max(heights[texelAt(x, y)], height);
      }
    }
  }
  return heights;
}

/** A tiling heap of domes: red is its height, green and blue its downhill slope. One read both shapes and lights a cloud. */
export function createBillows(): DataTexture {
  const heights = new Float32Array(SIZE * SIZE);
  for (const { cells, weight } of OCTAVES) {
    const domes = raiseDomes(cells);
    for (let texel = 0; texel < heights.length; texel++) heights[texel] += domes[texel] * weight;
  }
  const bytes = new Uint8Array(SIZE * SIZE * 4);
  for (let texel = 0; texel < heights.length; texel++) {
    const x = texel % SIZE;
    const y = Math.floor(texel / SIZE);
    const slopeX = heights[texelAt(x - 1, y)] - heights[texelAt(x + 1, y)];
    const slopeY = heights[texelAt(x, y - 1)] - heights[texelAt(x, y + 1)];
    bytes[texel * 4] = heights[texel] * MAX_BYTE;
    bytes[texel * 4 + 1] = clamp(0.5 + slopeX * SLOPE_GAIN, 0, 1) * MAX_BYTE;
    bytes[texel * 4 + 2] = clamp(0.5 + slopeY * SLOPE_GAIN, 0, 1) * MAX_BYTE;
  }
  const texture = new DataTexture(bytes, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

import { Color, DataUtils } from 'three';
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Prop } from '#common/props/prop.ts';
import type { Biome, LandSpec } from '#common/space/land.ts';
import { groundColourAt } from '../land/ground-colour.ts';

/** Samples along each side, a metre apart. */
export const GROUND_MAP_SIDE = 144;
const LUSHNESS: Record<Biome['surface'], number> = { grass: 1, mud: 1.1, rock: 0, sand: 0, snow: 0 };
const UNDER_TREES = 0.9;
/** Grass ends between these slopes, and between these heights above the water. */
const CLIFF = { from: 0.6, to: 0.95 };
const SHORE = { from: 0.1, to: 0.5 };
/** Around a pick-up, grass is cropped to this share within the first distance, and whole beyond the second. */
const CROPPING = { share: 0.4, from: 0.7, to: 1.7 };

/** The ground around the camera, for the grass to stand on. */
export interface GroundMap {
  west: number;
  north: number;
  base: number;
  /** Half floats: height above `base`, how lush the grass is, and the slope along x and z. */
  shape: Uint16Array;
  /** sRGB. */
  colours: Uint8Array;
}

function lushnessAt(spec: LandSpec, land: Land, x: number, z: number): number {
  // Wandering look-ups hide the square samples of the biome map.
  const biome = spec.biomes[land.biomeAt(x + 4 * noise(x / 3, z / 3), z + 4 * noise(z / 3, x / 3))];
  const tussocks = 0.85 + 0.18 * noise(x / 1.9, z / 1.9) + 0.32 * noise((x + z) / 6.5, (x - z) / 6.5);
  return LUSHNESS[biome.surface] * lerp(1, UNDER_TREES, biome.canopy) * tussocks;
}

function croppingMap(west: number, north: number, pickups: readonly Prop[]): Float32Array {
  const shares = new Float32Array(GROUND_MAP_SIDE * GROUND_MAP_SIDE).fill(1);
  const firstLine = (offset: number): number => Math.max(0, Math.ceil(offset - CROPPING.to));
  const endLine = (offset: number): number => Math.min(GROUND_MAP_SIDE, offset + CROPPING.to);
  for (const pickup of pickups) {
    const across = pickup.x - west;
    const down = pickup.z - north;
    for (let row = firstLine(down); row < endLine(down); row++) {
      for (let column = firstLine(across); column < endLine(across); column++) {
        const away = smoothstep(CROPPING.from, CROPPING.to, length2(column - across, row - down));
        shares[row * GROUND_MAP_SIDE + column] *= lerp(CROPPING.share, 1, away);
      }
    }
  }
  return shares;
}

export function mapGround(
  spec: LandSpec,
  land: Land,
  centreX: number,
  centreZ: number,
  pickups: readonly Prop[],
): GroundMap {
  const west = centreX - GROUND_MAP_SIDE / 2;
  const north = centreZ - GROUND_MAP_SIDE / 2;
  const base = land.heightAt(centreX, centreZ);
  const cropping = croppingMap(west, north, pickups);
  const shape = new Uint16Array(cropping.length * 4);
  const colours = new Uint8Array(cropping.length * 4);
  const colour = new Color();
  for (let sample = 0; sample < cropping.length; sample++) {
    const x = west + (sample % GROUND_MAP_SIDE);
    const z = north + Math.floor(sample / GROUND_MAP_SIDE);
    const height = land.heightAt(x, z);
    const slopeX = land.heightAt(x + 1, z) - height;
    const slopeZ = land.heightAt(x, z + 1) - height;
    const lushness =
      lushnessAt(spec, land, x, z) *
      cropping[sample] *
      smoothstep(CLIFF.to, CLIFF.from, length2(slopeX, slopeZ)) *
      smoothstep(SHORE.from, SHORE.to, height - land.waterAt(x, z)) *
      Number(height < spec.snowLine);
    const at = sample * 4;
    shape[at] = DataUtils.toHalfFloat(height - base);
    shape[at + 1] = DataUtils.toHalfFloat(lushness);
    shape[at + 2] = DataUtils.toHalfFloat(slopeX);
    shape[at + 3] = DataUtils.toHalfFloat(slopeZ);
    groundColourAt(spec, land, x, z, colour);
    const hex = colour.getHex();
    colours[at] = hex >> 16;
    colours[at + 1] = hex >> 8;
    colours[at + 2] = hex;
  }
  return { west, north, base, shape, colours };
}

import { Color, DataUtils } from 'three';
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Prop } from '#common/props/prop.ts';
import type { Biome, LandSpec } from '#common/space/land.ts';
import { groundColourAt } from '../land/ground-colour.ts';
import type { BareSpot } from './packed-props.ts';

/** Samples along each side, a metre apart. */
export const GROUND_MAP_SIDE = 144;
const LUSHNESS: Record<Biome['surface'], number> = { grass: 1, mud: 1.1, rock: 0, sand: 0, snow: 0, lava: 0 };
const UNDER_TREES = 0.9;
const BLEND_METRES = 3.5;
const BEACH_TOP = { from: 0.75, to: 1.1, perLookUp: 0.25 };
/** Grass ends between these slopes, and between these heights above the water. */
const CLIFF = { from: 0.6, to: 0.95 };
const SHORE = { from: 0.1, to: 0.5 };
/** Grass is short around a pick-up, so that it shows. */
const AROUND_PICKUPS = { radius: 0.7, share: 0.4 };
/** Samples are blended, so those a little outside a bare spot must be bare too. */
const BARE_MARGIN_METRES = 0.7;
const CROP_EDGE_METRES = 1;

/** A circle in which grass keeps a share of its height. */
interface Crop extends BareSpot {
  readonly share: number;
}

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

function lushnessAt(spec: LandSpec, land: Land, x: number, z: number, height: number): number {
  // Four wandering look-ups hide the square samples of the biome map.
  const reach = BLEND_METRES * (1 + 0.5 * noise(x / 2, z / 2));
  let total = 0;
  let sand = 0;
  let bare = 0;
  for (let corner = 0; corner < 4; corner++) {
    const biome =
      spec.biomes[land.biomeAt(x + (corner & 1 ? reach : -reach), z + (corner & 2 ? reach : -reach))];
    total += LUSHNESS[biome.surface] * lerp(1, UNDER_TREES, biome.canopy);
    if (biome.surface === 'sand') sand++;
    else if (LUSHNESS[biome.surface] === 0) bare++;
  }
  if (sand === 4 || bare > 2) return 0;
  // Where sand meets turf, the ground is painted by its height.
  const turf = sand === 0 ? 1 : smoothstep(BEACH_TOP.from, BEACH_TOP.to, height - sand * BEACH_TOP.perLookUp);
  const tussocks = 0.85 + 0.18 * noise(x / 1.9, z / 1.9) + 0.32 * noise((x + z) / 6.5, (x - z) / 6.5);
  return (total / (4 - sand)) * turf * tussocks;
}

function croppingMap(west: number, north: number, crops: readonly Crop[]): Float32Array {
  const shares = new Float32Array(GROUND_MAP_SIDE * GROUND_MAP_SIDE).fill(1);
  for (const { x, z, radius, share } of crops) {
    const across = x - west;
    const down = z - north;
    const reach = radius + CROP_EDGE_METRES;
    for (
      let row = Math.max(0, Math.ceil(down - reach));
      row < Math.min(GROUND_MAP_SIDE, down + reach);
      row++
    ) {
      const endColumn = Math.min(GROUND_MAP_SIDE, across + reach);
      for (let column = Math.max(0, Math.ceil(across - reach)); column < endColumn; column++) {
        const away = smoothstep(radius, reach, length2(column - across, row - down));
        shares[row * GROUND_MAP_SIDE + column] *= lerp(share, 1, away);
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
  bareSpots: readonly BareSpot[],
): GroundMap {
  const west = centreX - GROUND_MAP_SIDE / 2;
  const north = centreZ - GROUND_MAP_SIDE / 2;
  const base = land.heightAt(centreX, centreZ);
  const cropping = croppingMap(west, north, [
    ...pickups.map(({ x, z }) => ({ x, z, ...AROUND_PICKUPS })),
    ...bareSpots.map(({ x, z, radius }) => ({ x, z, radius: radius + BARE_MARGIN_METRES, share: 0 })),
  ]);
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
      lushnessAt(spec, land, x, z, height) *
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

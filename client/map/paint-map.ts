import { CELL_SIZE, type Grid } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import { length2 } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import type { LandLook } from '#common/space/land.ts';

export const TILE_PIXELS = 256;

/** A square of land, in metres. */
export interface MapSquare {
  west: number;
  north: number;
  width: number;
}

type Rgb = readonly [number, number, number];

const PARCHMENT: Rgb = [226, 204, 158];
const INK: Rgb = [58, 38, 22];
const SNOW: Rgb = [246, 242, 232];
const SHALLOWS: Rgb = [132, 190, 180];
const DEEPS: Rgb = [48, 96, 116];
const PARCHMENT_SHARE = 0.3;
const DEEP_METRES = 14;
const SNOW_FADE_METRES = 40;
/** Rise over run, between which ground turns to bare rock. */
const CLIFF = { from: 0.7, to: 1.2 };
const RELIEF = 0.48;
/** Contours lie this many pixels' worth of metres apart, so that every zoom shows about as many. */
const CONTOUR_PIXELS = 8;
const CONTOUR_INK = 0.2;
const SHORE_INK = 0.6;
/** Forest is drawn as round crowns on a staggered lattice, the same size at every zoom. */
const CROWN_PIXELS = 7;
const CROWN_RADIUS = 0.36;
const CROWN_JITTER = 0.26;
const FOREST_FLOOR_SHARE = 0.4;
/** Sampling a little to one side, at random, hides the squares of the biomes and of the cells explored. */
const BIOME_WANDER_METRES = 9;
const FRONTIER_WANDER_METRES = 26;

function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function wander(x: number, z: number, metres: number): number {
  return (noise(x / metres, z / metres) * 0.7 + noise((z * 3) / metres, (x * 3) / metres) * 0.3) * metres;
}

/** 1 inside a crown and 0 between them, in units of the lattice. */
function crownAt(across: number, down: number): number {
  const row = Math.floor(down);
  const staggered = across + (row & 1) / 2;
  const column = Math.floor(staggered);
  const centreX = column + 0.5 + (hashUnit(column, row, 1) - 0.5) * CROWN_JITTER;
  const centreY = row + 0.5 + (hashUnit(column, row, 2) - 0.5) * CROWN_JITTER;
  const blur = 0.7 / CROWN_PIXELS;
  return smoothstep(CROWN_RADIUS + blur, CROWN_RADIUS - blur, length2(staggered - centreX, down - centreY));
}

/** 1 among explored cells and 0 among the rest, blended across their borders. */
function knownAt({ side, halfSize }: Grid, explored: Uint8Array, x: number, z: number): number {
  const across = clamp((x + halfSize) / CELL_SIZE - 0.5, 0, side - 1);
  const down = clamp((z + halfSize) / CELL_SIZE - 0.5, 0, side - 1);
  const [west, east] = [Math.floor(across), Math.ceil(across)];
  const [upper, lower] = [Math.floor(down) * side, Math.ceil(down) * side];
  return lerp(
    lerp(explored[upper + west], explored[upper + east], across % 1),
    lerp(explored[lower + west], explored[lower + east], across % 1),
    down % 1,
  );
}

/** Paints a tile as an inked relief map, in RGBA. Unexplored land is left clear. */
export function paintMap(
  land: Land,
  look: LandLook,
  explored: Uint8Array,
  square: MapSquare,
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(TILE_PIXELS * TILE_PIXELS * 4);
  const step = square.width / TILE_PIXELS;
  const grounds = look.biomes.map((biome) => rgbOf(biome.colour));
  const [rock, canopy] = [rgbOf(look.colours.rock), rgbOf(look.colours.canopy)];
  const colour = [0, 0, 0];

  function mix(towards: Rgb, amount: number): void {
    for (let channel = 0; channel < 3; channel++)
      colour[channel] = lerp(colour[channel], towards[channel], amount);
  }

  function paintGround(x: number, z: number, height: number, eastRise: number, southRise: number): void {
    const biome = land.biomeAt(x + wander(x, z, BIOME_WANDER_METRES), z + wander(z, x, BIOME_WANDER_METRES));
    const slope = length2(eastRise, southRise) / step;
    const crown = lerp(FOREST_FLOOR_SHARE, 1, crownAt(x / step / CROWN_PIXELS, z / step / CROWN_PIXELS));
    mix(grounds[biome], 1);
    mix(canopy, look.biomes[biome].canopy * crown);
    mix(rock, smoothstep(CLIFF.from, CLIFF.to, slope));
    mix(PARCHMENT, PARCHMENT_SHARE);
    mix(SNOW, smoothstep(look.snowLine, look.snowLine + SNOW_FADE_METRES, height));
    // Lit from the north-west, as maps are.
    const light = Math.tanh((eastRise + southRise) / step) * RELIEF;
    mix(light > 0 ? SNOW : INK, Math.abs(light));
    const band = height / (step * CONTOUR_PIXELS);
    const pixelsToContour = (Math.abs(band - Math.round(band)) * CONTOUR_PIXELS) / (slope || 1);
    if (Math.round(band) > 0) mix(INK, CONTOUR_INK * smoothstep(1, 0, pixelsToContour));
  }

  function paint(x: number, z: number): void {
    const height = land.heightAt(x, z);
    const eastRise = land.heightAt(x + step, z) - height;
    const southRise = land.heightAt(x, z + step) - height;
    const depth = land.waterAt(x, z) - height;
    if (depth > 0) {
      mix(SHALLOWS, 1);
      mix(DEEPS, Math.sqrt(Math.min(1, depth / DEEP_METRES)));
    } else paintGround(x, z, height, eastRise, southRise);
    const pixelsToShore = Math.abs(depth) / (length2(eastRise, southRise) || 1e-6);
    mix(INK, SHORE_INK * smoothstep(1.2, 0, pixelsToShore));
  }

  for (let index = 0; index < TILE_PIXELS * TILE_PIXELS; index++) {
    const x = square.west + ((index % TILE_PIXELS) + 0.5) * step;
    const z = square.north + (Math.floor(index / TILE_PIXELS) + 0.5) * step;
    const known = knownAt(
      land.grid,
      explored,
      x + wander(x, z, FRONTIER_WANDER_METRES),
      z + wander(z, x, FRONTIER_WANDER_METRES),
    );
    if (known === 0) continue;
    paint(x, z);
    // The frontier looks scorched.
    mix(INK, smoothstep(0.9, 0.2, known) * 0.7);
    pixels.set(colour, index * 4);
    pixels[index * 4 + 3] = smoothstep(0.05, 0.45, known) * 255;
  }
  return pixels;
}

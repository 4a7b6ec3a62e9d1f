// What water mirrors. A ray that bounces off level water keeps its bearing, so one fan of sight lines
// from the eye tells every spot of water how high the land beyond it stands.
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import type { Biome } from '#common/space/land.ts';

export const SKYLINE = {
  bearings: 384,
  /** Rings lie at `firstMetres * growth ** ring`. */
  rings: 64,
  firstMetres: 8,
  growth: 1.105,
  /** The distance and the height that a full byte stands for. */
  furthest: 4000,
  highest: 1020,
} as const;

const TREE_METRES = 17;
/** Land within this distance of a spot is its shore; the rest is its backdrop. */
const SHORE_METRES = 420;

const RING_METRES = Array.from(
  { length: SKYLINE.rings },
  (_, ring) => SKYLINE.firstMetres * SKYLINE.growth ** ring,
);

/**
 * RGBA bytes by ring and bearing: the root of the slope up to the shore's treetops, the root of the slope
 * up to the backdrop's top, and that top's distance and height.
 */
export function traceSkyline(land: Land, biomes: readonly Biome[], eye: GroundPoint): Uint8ClampedArray {
  const bytes = new Uint8ClampedArray(4 * SKYLINE.bearings * SKYLINE.rings);
  const tops = new Float32Array(SKYLINE.rings);
  const levels = new Float32Array(SKYLINE.rings);
  for (let bearing = 0; bearing < SKYLINE.bearings; bearing++) {
    const aheadX = Math.cos(((bearing + 0.5) / SKYLINE.bearings) * TAU);
    const aheadZ = Math.sin(((bearing + 0.5) / SKYLINE.bearings) * TAU);
    let lastWet = -1;
    for (let ring = 0; ring < SKYLINE.rings; ring++) {
      const x = eye.x + aheadX * RING_METRES[ring];
      const z = eye.z + aheadZ * RING_METRES[ring];
      const height = land.heightAt(x, z);
      const level = land.waterAt(x, z);
      const trees = biomes[land.biomeAt(x, z)].canopy * TREE_METRES * (1 + 0.25 * noise(x / 9, z / 9));
      tops[ring] = height + (level > height ? 0 : trees);
      levels[ring] = Math.max(level, height);
      if (level > height) lastWet = ring;
    }

    for (let ring = 0; ring < Math.min(lastWet + 3, SKYLINE.rings); ring++) {
      const at = 4 * (ring * SKYLINE.bearings + bearing);
      let shore = 0;
      let backdrop = 0;
      for (let beyond = ring + 1; beyond < SKYLINE.rings; beyond++) {
        const metres = RING_METRES[beyond] - RING_METRES[ring];
        const slope = (tops[beyond] - levels[ring]) / metres;
        if (metres < SHORE_METRES) shore = Math.max(shore, slope);
        else if (slope > backdrop) {
          backdrop = slope;
          bytes[at + 2] = (255 * metres) / SKYLINE.furthest;
          bytes[at + 3] = (255 * tops[beyond]) / SKYLINE.highest;
        }
      }
      bytes[at] = 255 * Math.sqrt(shore);
      bytes[at + 1] = 255 * Math.sqrt(backdrop);
    }
  }
  return bytes;
}

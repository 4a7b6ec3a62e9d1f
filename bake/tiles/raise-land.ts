import { CELL_SIZE } from '#common/grid.ts';
import { finestSpan, type Pyramid, TILE_SPAN } from '#common/land/pyramid.ts';
import { length2 } from '#common/math/point.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { MAX_LAND_LEVELS, MAX_LAND_SIZE } from '#common/space/land.ts';
import { cutTiles } from './cut-tiles.ts';
import type { Heightmap } from './heightmap.ts';

/** Metres above the sea up to which the ground is beach. */
const BEACH_METRES = 2.5;
const FINEST_SPACING_METRES = 1;
/** Beyond a heightmap's edge the ground falls this far under the sea, over this many metres. */
const SHORE = { depth: 14, metres: 96 };
/** Ground within this height of the sea is sunk, or a flat of black would be neither land nor water. */
const SHALLOWS = { height: 0.25, depth: 3 };

/** The ground of a space, before it is cut into tiles. The sea is at height 0. */
export interface Relief extends Pyramid {
  heightAt(x: number, z: number): number;
}

/** Metres: the heightmap's longer side, the rise from black to white, and the sea's height above black. */
export interface Scale {
  readonly size: number;
  readonly height: number;
  readonly sea: number;
}

function sampleAt({ columns, rows, samples }: Heightmap, column: number, row: number): number {
  const [west, north] = [Math.min(Math.floor(column), columns - 2), Math.min(Math.floor(row), rows - 2)];
  const [above, below] = [north * columns + west, (north + 1) * columns + west];
  return lerp(
    lerp(samples[above], samples[above + 1], column - west),
    lerp(samples[below], samples[below + 1], column - west),
    row - north,
  );
}

/** The fewest levels that hold a land of this size with samples this close. */
function pyramidFor(metres: number, spacing: number): Pyramid {
  const tiles = metres / Math.max(spacing, FINEST_SPACING_METRES) / TILE_SPAN;
  const levels = clamp(1 + Math.ceil(Math.log2(tiles)), 1, MAX_LAND_LEVELS);
  const unit = CELL_SIZE << (levels - 1);
  return { levels, size: Math.min(MAX_LAND_SIZE, Math.ceil(metres / unit) * unit) };
}

/** A heightmap in the middle of a space, with its top to the north and a shore all round it. */
export function reliefOf(map: Heightmap, { size, height, sea }: Scale): Relief {
  const spacing = size / (Math.max(map.columns, map.rows) - 1);
  const [halfWidth, halfDepth] = [((map.columns - 1) * spacing) / 2, ((map.rows - 1) * spacing) / 2];
  return {
    ...pyramidFor(size + 2 * SHORE.metres, spacing),
    heightAt(x, z) {
      const [nearX, nearZ] = [clamp(x, -halfWidth, halfWidth), clamp(z, -halfDepth, halfDepth)];
      const edge = sampleAt(map, (nearX + halfWidth) / spacing, (nearZ + halfDepth) / spacing) * height - sea;
      const ground = edge - SHALLOWS.depth * smoothstep(SHALLOWS.height, 0, edge);
      return lerp(ground, -SHORE.depth, smoothstep(0, SHORE.metres, length2(x - nearX, z - nearZ)));
    },
  };
}

/** The file of every tile, by key. `beach` and `inland` are biomes, by their numbers. */
export function raiseLand(
  relief: Relief,
  { beach, inland }: { beach: number; inland: number },
): Uint8Array[] {
  const span = finestSpan(relief);
  const metresAt = (sample: number): number => (sample / span - 0.5) * relief.size;
  const heights = new Float32Array((span + 1) * (span + 1)).map((_, at) =>
    relief.heightAt(metresAt(at % (span + 1)), metresAt(Math.floor(at / (span + 1)))),
  );
  const covers = new Uint8Array(heights.length).map((_, at) => (heights[at] < BEACH_METRES ? beach : inland));
  const [waters, flows] = [new Float32Array(heights.length), new Uint8Array(heights.length)];
  return cutTiles({ span, heights, waters, covers, flows }, relief.levels);
}

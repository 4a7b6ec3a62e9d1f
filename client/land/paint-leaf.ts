import { HEIGHT_STEP, HOLE_BIT, TILE_SIDE } from '#common/land/tile.ts';
import { clamp } from '#common/math/scalar.ts';
import type { Biome } from '#common/space/land.ts';
import { type LeafSource, sampleLeaf } from './leaf-samples.ts';

/** How strongly a change of slope shows as a ridge or a gully. */
const CURVATURE_GAIN = 0.55;
const AROUND = [1, -1, TILE_SIDE, -TILE_SIDE, 1 + TILE_SIDE, 1 - TILE_SIDE, TILE_SIDE - 1, -1 - TILE_SIDE];
const CENTRE_WEIGHT = 4;

/** One leaf's part of the two maps that the ground's shader reads, as RGBA bytes in each number. */
export interface LeafPaint {
  readonly column: number;
  readonly row: number;
  /** The normal's x and z, curvature (ridges high), and the share of sand less that of lava. */
  readonly shape: Int32Array;
  /** The colour under any sand, then cover: 0 for bare ground, a half for turf, 1 for treetops. */
  readonly cover: Int32Array;
}

function packBytes(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

function midwayBytes(a: number, b: number): number {
  return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
}

function signedByte(value: number): number {
  return clamp(128 + 127 * value, 0, 255);
}

export function paintLeaf(biomes: readonly Biome[], source: LeafSource): LeafPaint {
  const { heights, covers } = source.tile;
  const slopePerStep = HEIGHT_STEP / (2 * source.spacing);
  const looks = biomes.map(({ colour, surface, canopy }) => ({
    rgb: Number.parseInt(colour.slice(1), 16),
    sand: Number(surface === 'sand'),
    lava: Number(surface === 'lava'),
    cover: surface === 'grass' || surface === 'mud' ? 128 + 127 * canopy : 0,
  }));
  const lookAt = (index: number): (typeof looks)[number] =>
    looks[Math.min(covers[index] & (HOLE_BIT - 1), looks.length - 1)];
  const turf = looks.find(({ cover }) => cover > 0) ?? looks[0];

  function readShape(index: number): number {
    const westward = (heights[index - 1] - heights[index + 1]) * slopePerStep;
    const northward = (heights[index - TILE_SIDE] - heights[index + TILE_SIDE]) * slopePerStep;
    const length = Math.sqrt(1 + westward * westward + northward * northward);
    const around =
      heights[index - 2] +
      heights[index + 2] +
      heights[index - 2 * TILE_SIDE] +
      heights[index + 2 * TILE_SIDE];
    const curvature = (4 * heights[index] - around) * slopePerStep * CURVATURE_GAIN;
    const { sand, lava } = lookAt(index);
    return packBytes(
      signedByte(westward / length),
      signedByte(northward / length),
      signedByte(curvature),
      signedByte(sand - lava),
    );
  }

  /** Blends with the neighbours, but for sand, whose crisp edge the shader cuts by itself. */
  function readCover(index: number): number {
    let red = 0;
    let green = 0;
    let blue = 0;
    let cover = 0;
    let total = 0;
    for (let way = -1; way < AROUND.length; way++) {
      const look = lookAt(way < 0 ? index : index + AROUND[way]);
      if (look.sand) continue;
      const weight = way < 0 ? CENTRE_WEIGHT : 1;
      red += weight * (look.rgb >> 16);
      green += weight * ((look.rgb >> 8) & 255);
      blue += weight * (look.rgb & 255);
      cover += weight * look.cover;
      total += weight;
    }
    if (total === 0) return packBytes(turf.rgb >> 16, (turf.rgb >> 8) & 255, turf.rgb & 255, 128);
    return packBytes(red / total, green / total, blue / total, cover / total);
  }

  return {
    column: source.column,
    row: source.row,
    shape: sampleLeaf(source, readShape, midwayBytes),
    cover: sampleLeaf(source, readCover, midwayBytes),
  };
}

import type { DecodedLand } from '#common/land/decoded-land.ts';
import { TILE_SPAN } from '#common/land/pyramid.ts';
import { sampleIndex, type Tile } from '#common/land/tile.ts';
import type { LandSpec } from '#common/space/land.ts';

/** A leaf is the square of one finest tile. Its samples include all four edges. */
export const LEAF_SIDE: number = TILE_SPAN + 1;

/** The part of the finest tile at hand that covers a leaf. */
export interface LeafSource {
  readonly tile: Tile;
  /** The leaf's north-west corner, in finest samples from the land's. */
  readonly column: number;
  readonly row: number;
  /** The index in the tile of that corner. */
  readonly corner: number;
  /** Finest samples, and metres, from one of the tile's samples to the next. */
  readonly stride: number;
  readonly spacing: number;
}

export function sourceOf(spec: LandSpec, land: DecodedLand, leaf: number): LeafSource {
  const leafSide = 1 << (spec.levels - 1);
  const across = leaf % leafSide;
  const down = Math.floor(leaf / leafSide);
  const { tile, level, samplesPerMetre } = land.viewAt(
    ((across + 0.5) / leafSide - 0.5) * spec.size,
    ((down + 0.5) / leafSide - 0.5) * spec.size,
  );
  const stride = leafSide >> level;
  const corner = sampleIndex(
    ((across % stride) * TILE_SPAN) / stride,
    ((down % stride) * TILE_SPAN) / stride,
  );
  return {
    tile,
    column: across * TILE_SPAN,
    row: down * TILE_SPAN,
    corner,
    stride,
    spacing: 1 / samplesPerMetre,
  };
}

/** A leaf's samples: read where the tile has one, and filled in between by `midway`. */
export function sampleLeaf(
  { corner, stride }: LeafSource,
  read: (tileIndex: number) => number,
  midway: (a: number, b: number) => number,
): Int32Array {
  const samples = new Int32Array(LEAF_SIDE * LEAF_SIDE);
  const firstIndex = corner - sampleIndex(0, 0);
  for (let row = 0; row < LEAF_SIDE; row += stride) {
    for (let column = 0; column < LEAF_SIDE; column += stride) {
      samples[row * LEAF_SIDE + column] = read(firstIndex + sampleIndex(column / stride, row / stride));
    }
  }
  for (let gap = stride >> 1; gap > 0; gap >>= 1) {
    for (let row = 0; row < LEAF_SIDE; row += 2 * gap) {
      for (let index = row * LEAF_SIDE + gap; index < (row + 1) * LEAF_SIDE; index += 2 * gap) {
        samples[index] = midway(samples[index - gap], samples[index + gap]);
      }
    }
    for (let row = gap; row < LEAF_SIDE; row += 2 * gap) {
      for (let index = row * LEAF_SIDE; index < (row + 1) * LEAF_SIDE; index += gap) {
        samples[index] = midway(samples[index - gap * LEAF_SIDE], samples[index + gap * LEAF_SIDE]);
      }
    }
  }
  return samples;
}

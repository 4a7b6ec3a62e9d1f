import { countTiles, placeOf, TILE_SPAN, type TileKey } from '#common/land/pyramid.ts';
import { createTile, HEIGHT_STEP, sampleIndex, TILE_APRON, type Tile } from '#common/land/tile.ts';
import { encodeTile } from '#common/land/tile-codec.ts';
import { clamp } from '#common/math/scalar.ts';

const MAX_STEPS = 32767;

/** A whole land at its finest level, by rows from the north-west. Each side has `span + 1` samples. */
export interface LandSamples {
  readonly span: number;
  /** Metres. */
  readonly heights: Float32Array;
  readonly waters: Float32Array;
  /** Biome indices, with `HOLE_BIT` set where the ground is open. */
  readonly covers: Uint8Array;
  /** As `packFlow` makes them. */
  readonly flows: Uint8Array;
}

function toSteps(metres: number): number {
  return clamp(Math.round(metres / HEIGHT_STEP), -MAX_STEPS, MAX_STEPS);
}

function cutTile(samples: LandSamples, key: TileKey): Tile {
  const { level, column, row } = placeOf(key);
  const { span } = samples;
  const stride = span / (TILE_SPAN << level);
  const tile = createTile();
  for (let down = -TILE_APRON; down <= TILE_SPAN + TILE_APRON; down++) {
    const sourceRow = clamp((row * TILE_SPAN + down) * stride, 0, span);
    for (let across = -TILE_APRON; across <= TILE_SPAN + TILE_APRON; across++) {
      const source = sourceRow * (span + 1) + clamp((column * TILE_SPAN + across) * stride, 0, span);
      const index = sampleIndex(across, down);
      tile.heights[index] = toSteps(samples.heights[source]);
      tile.waters[index] = toSteps(samples.waters[source]);
      tile.covers[index] = samples.covers[source];
      tile.flows[index] = samples.flows[source];
    }
  }
  return tile;
}

/** The file of every tile, by key. The samples' span must be that of the finest of `levels` levels. */
export function cutTiles(samples: LandSamples, levels: number): Uint8Array[] {
  return Array.from({ length: countTiles(levels) }, (_, key) => encodeTile(key, cutTile(samples, key)));
}

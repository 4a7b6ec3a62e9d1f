import type { DecodedLand } from './decoded-land.ts';
import { finestSpan } from './pyramid.ts';
import { sampleIndex, type Tile } from './tile.ts';

/** Metres from the middle of the land to a line of its finest samples. */
export function metresAt({ spec }: DecodedLand, sample: number): number {
  return (sample / finestSpan(spec) - 0.5) * spec.size;
}

/** One of the finest samples as it is now, from the finest tile at hand. */
export function sampleAt(land: DecodedLand, channel: keyof Tile, column: number, row: number): number {
  const [x, z] = [metresAt(land, column), metresAt(land, row)];
  const { tile, west, north, samplesPerMetre } = land.viewAt(x, z);
  return tile[channel][
    sampleIndex(Math.round((x - west) * samplesPerMetre), Math.round((z - north) * samplesPerMetre))
  ];
}

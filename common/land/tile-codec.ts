// A tile file is a checksum, then the deflated differences between each sample and a guess made from
// the samples before it. A quarter of a tile's samples are its parent's, and are not stored again.
import { deflateSync, inflateSync } from 'fflate';
import { placeOf, TILE_SPAN, type TileKey } from './pyramid.ts';
import { createTile, sampleIndex, TILE_APRON, TILE_SAMPLES, TILE_SIDE, type Tile } from './tile.ts';

const CHANNELS = ['heights', 'waters', 'covers', 'flows'] as const;
type Channel = (typeof CHANNELS)[number];

const CHECKSUM_BYTES = 4;
/** Each channel is a plane of low bytes, then a plane of high bytes. Planes are padded with zeros. */
const PLANE_BYTES = 2 * CHANNELS.length * TILE_SAMPLES;
/** Deflate adds a few bytes to data that it cannot shrink. */
const MAX_FILE_BYTES = PLANE_BYTES + 1024;

/** Told the guess for a sample, it leaves the true value in `samples` before the next guess is made. */
type Settle = (index: number, guess: number) => void;

function guessRoot(samples: Int16Array, isSmooth: boolean, settle: Settle): void {
  for (let index = 0; index < TILE_SAMPLES; index++) {
    const hasWest = index % TILE_SIDE > 0;
    const west = hasWest ? samples[index - 1] : 0;
    const north = index >= TILE_SIDE ? samples[index - TILE_SIDE] : 0;
    const northWest = hasWest && index >= TILE_SIDE ? samples[index - TILE_SIDE - 1] : 0;
    settle(index, isSmooth ? west + north - northWest : west);
  }
}

/** Guesses a sample from those on either side. `position` counts along the same direction as `stride`. */
function guessBetween(samples: Int16Array, index: number, stride: number, position: number): number {
  const near = samples[index - stride] + samples[index + stride];
  if (position < 3 || position >= TILE_SIDE - 3) return near >> 1;
  return (9 * near - samples[index - 3 * stride] - samples[index + 3 * stride] + 8) >> 4;
}

function guessChild(samples: Int16Array, isSmooth: boolean, settle: Settle): void {
  for (let row = 0; row < TILE_SIDE; row += 2) {
    for (let column = 1; column < TILE_SIDE; column += 2) {
      const index = row * TILE_SIDE + column;
      settle(index, isSmooth ? guessBetween(samples, index, 1, column) : samples[index - 1]);
    }
  }
  for (let row = 1; row < TILE_SIDE; row += 2) {
    for (let column = 0; column < TILE_SIDE; column++) {
      const index = row * TILE_SIDE + column;
      const north = index - TILE_SIDE;
      if (!isSmooth) {
        const liesOnEdge = column > 0 && samples[north] !== samples[index + TILE_SIDE];
        settle(index, samples[liesOnEdge ? index - 1 : north]);
        continue;
      }
      let guess = guessBetween(samples, index, TILE_SIDE, row);
      // Ridges and gullies run on, so the last guess's error says something about this one's.
      if (column > 0)
        guess += Math.trunc((samples[index - 1] - guessBetween(samples, index - 1, TILE_SIDE, row)) / 2);
      settle(index, guess);
    }
  }
}

function guessAll(samples: Int16Array, channel: Channel, key: TileKey, settle: Settle): void {
  const guessEach = key === 0 ? guessRoot : guessChild;
  guessEach(samples, channel === 'heights', settle);
}

function inherit(samples: Int16Array, parentSamples: Int16Array, key: TileKey): void {
  const { column, row } = placeOf(key);
  const west = ((column & 1) * TILE_SPAN - TILE_APRON) / 2;
  const north = ((row & 1) * TILE_SPAN - TILE_APRON) / 2;
  for (let down = 0; down < TILE_SIDE; down += 2) {
    for (let across = 0; across < TILE_SIDE; across += 2) {
      samples[down * TILE_SIDE + across] = parentSamples[sampleIndex(west + across / 2, north + down / 2)];
    }
  }
}

function checksumOf(key: TileKey, tile: Tile): number {
  let sum = key;
  for (const channel of CHANNELS) {
    const samples = tile[channel];
    for (let index = 0; index < TILE_SAMPLES; index++) {
      sum = Math.imul(sum ^ samples[index], 0x01000193) + (sum >>> 15);
    }
  }
  return sum >>> 0;
}

/** Every other sample of every other row must equal the parent's sample at the same spot. */
export function encodeTile(key: TileKey, tile: Tile): Uint8Array {
  const planes = new Uint8Array(PLANE_BYTES);
  for (const [order, channel] of CHANNELS.entries()) {
    const samples = tile[channel];
    let cursor = 2 * order * TILE_SAMPLES;
    guessAll(samples, channel, key, (index, guess) => {
      const difference = ((samples[index] - guess) << 16) >> 16;
      const zigzag = (difference << 1) ^ (difference >> 31);
      planes[cursor] = zigzag;
      planes[cursor++ + TILE_SAMPLES] = zigzag >> 8;
    });
  }
  const deflated = deflateSync(planes, { level: 9 });
  const bytes = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(bytes.buffer).setUint32(0, checksumOf(key, tile), true);
  bytes.set(deflated, CHECKSUM_BYTES);
  return bytes;
}

function inflatePlanes(key: TileKey, bytes: Uint8Array): Uint8Array {
  if (bytes.length <= CHECKSUM_BYTES || bytes.length > MAX_FILE_BYTES) {
    throw new Error(`Land tile ${key} is damaged: no tile is ${bytes.length} bytes long`);
  }
  try {
    return inflateSync(bytes.subarray(CHECKSUM_BYTES), { out: new Uint8Array(PLANE_BYTES) });
  } catch (cause) {
    throw new Error(`Land tile ${key} is damaged: it does not unpack`, { cause });
  }
}

export function storedChecksum(bytes: Uint8Array): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
}

/** Throws unless the bytes are this very tile, made for this very parent. */
export function decodeTile(key: TileKey, bytes: Uint8Array, parent: Tile | null): Tile {
  const planes = inflatePlanes(key, bytes);
  const tile = createTile();
  for (const [order, channel] of CHANNELS.entries()) {
    const samples = tile[channel];
    let cursor = 2 * order * TILE_SAMPLES;
    if (parent) inherit(samples, parent[channel], key);
    guessAll(samples, channel, key, (index, guess) => {
      const zigzag = planes[cursor] | (planes[cursor++ + TILE_SAMPLES] << 8);
      samples[index] = guess + ((zigzag >> 1) ^ -(zigzag & 1));
    });
  }
  if (storedChecksum(bytes) !== checksumOf(key, tile)) {
    throw new Error(`Land tile ${key} is damaged: its checksum does not match`);
  }
  return tile;
}

import { type DecodedPng, decode, hasPngSignature } from 'fast-png';
import { messageOf } from '#common/errors.ts';

const MAX_HEIGHTMAP_SIDE = 8193;
/** Where a PNG's header keeps these, and where it ends. */
const PNG_HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 29 };
const RAW_NAME = /\.(raw|r16)$/i;

/** By rows from the top left. Each sample runs from 0, for black, to 1. */
export interface Heightmap {
  readonly columns: number;
  readonly rows: number;
  readonly samples: Float32Array;
}

function checkSize(columns: number, rows: number): void {
  if (Math.max(columns, rows) > MAX_HEIGHTMAP_SIDE)
    throw new Error(`It is ${columns} by ${rows} pixels, and the most is ${MAX_HEIGHTMAP_SIDE} a side.`);
  if (Math.min(columns, rows) < 2) throw new Error('It must be at least 2 pixels a side.');
}

/** Under 8 bits, several pixels share a byte, and each row starts a new one. */
function levelAt({ data, depth, width, channels }: DecodedPng, pixel: number, channel: number): number {
  if (depth >= 8) return data[pixel * channels + channel];
  const bit = (pixel % width) * depth;
  const byte = data[Math.floor(pixel / width) * Math.ceil((width * depth) / 8) + (bit >> 3)];
  return (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function greyAt(png: DecodedPng, pixel: number): number {
  const first = levelAt(png, pixel, 0);
  if (png.channels >= 3)
    return (first + levelAt(png, pixel, 1) + levelAt(png, pixel, 2)) / 3 / ((1 << png.depth) - 1);
  const colour = png.palette?.[first];
  return colour ? (colour[0] + colour[1] + colour[2]) / 3 / 255 : first / ((1 << png.depth) - 1);
}

function decodePng(bytes: Uint8Array): DecodedPng {
  try {
    return decode(bytes, { checkCrc: true });
  } catch (error) {
    throw new Error(`It is damaged or cut short: ${messageOf(error)}.`, { cause: error });
  }
}

function readPng(bytes: Uint8Array): Heightmap {
  const header = new DataView(Uint8Array.from({ length: PNG_HEADER.end }, (_, at) => bytes[at]).buffer);
  const [columns, rows] = [header.getUint32(PNG_HEADER.width), header.getUint32(PNG_HEADER.height)];
  checkSize(columns, rows);
  // The decoder misreads these.
  if (bytes[PNG_HEADER.interlace] === 1 && bytes[PNG_HEADER.depth] < 8)
    throw new Error('It is interlaced and has under 8 bits. Save it with 8 or 16.');
  const png = decodePng(bytes);
  return { columns, rows, samples: new Float32Array(columns * rows).map((_, pixel) => greyAt(png, pixel)) };
}

function roughnessOf(samples: Float32Array): number {
  return samples.reduce((sum, sample, at) => sum + Math.abs(sample - (samples[at - 1] ?? sample)), 0);
}

/** A raw file has no header. Its length says its size and depth, and only the right byte order is smooth. */
function readRaw(bytes: Uint8Array): Heightmap {
  const isWide = Number.isInteger(Math.sqrt(bytes.length / 2));
  const side = Math.sqrt(bytes.length / (isWide ? 2 : 1));
  if (!Number.isInteger(side))
    throw new Error(
      `A raw heightmap must be square, and ${bytes.length} bytes are no square of 8 or 16 bits.`,
    );
  checkSize(side, side);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const readings = (isWide ? [true, false] : [true]).map((isLittleEndian) =>
    new Float32Array(side * side).map((_, at) =>
      isWide ? view.getUint16(2 * at, isLittleEndian) / 0xffff : bytes[at] / 0xff,
    ),
  );
  const [samples] = readings.toSorted((a, b) => roughnessOf(a) - roughnessOf(b));
  return { columns: side, rows: side, samples };
}

/** Throws a plain message that names the file. */
export function readHeightmap(bytes: Uint8Array, fileName: string): Heightmap {
  try {
    if (hasPngSignature(bytes)) return readPng(bytes);
    if (RAW_NAME.test(fileName)) return readRaw(bytes);
    throw new Error('Save it as a PNG, or as 16-bit RAW with a name that ends in .raw or .r16.');
  } catch (error) {
    throw new Error(`${fileName} cannot be used as a heightmap. ${messageOf(error)}`, { cause: error });
  }
}

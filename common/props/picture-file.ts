import { deflateSync, inflateSync } from 'fflate';

// Every picture of leaves or of a far tree has one size, so that all fit in one texture array.
// Its file is a deflated palette of sRGB colours with alpha, then an index a pixel, bottom row first.

export const PICTURE_WIDTH = 128;
export const PICTURE_HEIGHT = 256;
export const PICTURE_PIXELS: number = PICTURE_WIDTH * PICTURE_HEIGHT;
export const PALETTE_SIZE = 16;
const PALETTE_BYTES = PALETTE_SIZE * 4;
const FILE_BYTES = PALETTE_BYTES + PICTURE_PIXELS;

export function encodePicture(palette: Uint8Array, indices: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(FILE_BYTES);
  bytes.set(palette);
  bytes.set(indices, PALETTE_BYTES);
  return deflateSync(bytes, { level: 9 });
}

/** Red, green, blue and alpha for each pixel. */
export function decodePicture(file: Uint8Array): Uint8Array {
  // One spare byte shows a file that is too long, without unpacking all of it.
  const bytes = inflateSync(file, { out: new Uint8Array(FILE_BYTES + 1) });
  if (bytes.length !== FILE_BYTES) throw new Error('A picture of a plant has the wrong size');
  const palette = new Uint32Array(bytes.buffer, 0, PALETTE_SIZE);
  const pixels = Uint32Array.from(bytes.subarray(PALETTE_BYTES), (index) => palette[index % PALETTE_SIZE]);
  return new Uint8Array(pixels.buffer);
}

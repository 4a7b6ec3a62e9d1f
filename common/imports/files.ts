import { deflateSync, inflateSync } from 'fflate';
import { BitReader, BitWriter } from '../protocol/bits.ts';
import { IMPORT_LIMITS } from '../space/import.ts';

// The files of an imported model. A level is a mesh file for each part. Poses and colliders are deflated floats.

/** The top three rows of a bone's matrix. */
export const FLOATS_PER_MATRIX = 12;
/** Three corners. */
export const FLOATS_PER_TRIANGLE = 9;

/** A part that has nothing left at this level is empty. */
export function packLevel(meshFiles: readonly Uint8Array[]): Uint8Array {
  const writer = new BitWriter();
  writer.unsigned(meshFiles.length);
  for (const file of meshFiles) writer.bytes(file);
  return writer.finish();
}

export function unpackLevel(file: Uint8Array): Uint8Array[] {
  const reader = new BitReader(file);
  return Array.from({ length: reader.unsigned(IMPORT_LIMITS.parts) }, () => reader.bytes());
}

export function packFloats({ buffer, byteOffset, byteLength }: Float32Array): Uint8Array {
  return deflateSync(new Uint8Array(buffer, byteOffset, byteLength));
}

/** Throws unless the file holds `count` finite numbers. One that inflates without end is cut off there. */
export function unpackFloats(file: Uint8Array, count: number): Float32Array {
  const floats = new Float32Array(count);
  const { length } = inflateSync(file, { out: new Uint8Array(floats.buffer) });
  if (length !== floats.byteLength || !floats.every(Number.isFinite))
    throw new Error('Its numbers are damaged');
  return floats;
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

// A kept file is one that a player has brought into a world. The world stores it, and hands it out in parts.

/** Small enough to ride along with an heir's changes. */
const PART_BYTES = 16_000;
/** For all the kept files of a world, and so for any one. It leaves room in a save for the world itself. */
export const MAX_KEPT_BYTES: number = 48 * 1024 * 1024;
export const KEPT_PREFIX = 'kept:';
const HASH_DIGITS = 20;
/** Finds them in any text. */
export const KEPT_NAMES: RegExp = /kept:[0-9a-f]{20}-(\d{1,8})\.[a-z0-9]{1,5}/g;
const KEPT_NAME = new RegExp(`^${KEPT_NAMES.source}$`);

/** It holds a hash of the bytes, their count, and the ending of the file's own name. */
export function keptName(label: string, bytes: Uint8Array): string {
  const ending = /\.([a-z0-9]{1,5})$/.exec(label.toLowerCase())?.[1] ?? 'bin';
  return `${KEPT_PREFIX}${bytesToHex(sha256(bytes)).slice(0, HASH_DIGITS)}-${bytes.length}.${ending}`;
}

/** Null for any other kind of name. */
export function keptSize(name: string): number | null {
  const size = Number(KEPT_NAME.exec(name)?.[1]);
  return size > 0 && size <= MAX_KEPT_BYTES ? size : null;
}

export function partNames(name: string): string[] {
  return Array.from(
    { length: Math.ceil((keptSize(name) ?? 0) / PART_BYTES) },
    (_, part) => `${name} ${part}`,
  );
}

export function splitKept(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  return partNames(name).map((part, index) => [
    part,
    bytes.slice(index * PART_BYTES, (index + 1) * PART_BYTES),
  ]);
}

/** Throws unless every part is there. */
export function joinKept(name: string, parts: readonly (Uint8Array | null | undefined)[]): Uint8Array {
  const bytes = new Uint8Array(keptSize(name) ?? 0);
  for (const [index, part] of parts.entries()) {
    const start = index * PART_BYTES;
    if (part?.length !== Math.min(PART_BYTES, bytes.length - start))
      throw new Error('This world no longer has that file.');
    bytes.set(part, start);
  }
  return bytes;
}

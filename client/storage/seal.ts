import { hashBits } from '#common/math/random.ts';
import { isTile, type SavedRecord } from '#common/saved-record.ts';

/** A record as the browser stores it. */
export interface SealedRecord extends SavedRecord {
  readonly checksum: number;
}

/** Each step is one-to-one, so a single wrong byte always shows. */
function checksumOf({ key, bytes }: SavedRecord): number {
  let checksum = bytes.length;
  for (let index = 0; index < key.length; index++) checksum = hashBits(checksum, key.charCodeAt(index)) | 0;
  for (let index = 0; index < bytes.length; index++) checksum = hashBits(checksum, bytes[index]) | 0;
  return checksum;
}

export function seal(record: SavedRecord): SealedRecord {
  return { key: record.key, bytes: record.bytes, checksum: checksumOf(record) };
}

/** Storage that is damaged may hand back anything at all. */
function isSound(stored: SealedRecord | null): boolean {
  const hasShape = typeof stored?.key === 'string' && stored.bytes instanceof Uint8Array;
  return hasShape && checksumOf(stored) === stored.checksum;
}

/** The sound tiles, and the rest of the records if all `count` of them are sound. */
export function sortOut(
  stored: readonly SealedRecord[],
  count: number,
): { tiles: SealedRecord[]; state: SealedRecord[] | null } {
  const sound = stored.filter(isSound);
  const state = sound.filter((record) => !isTile(record));
  return { tiles: sound.filter(isTile), state: state.length === count ? state : null };
}

/** One keyed part of a save. Saving, export and backups all read the same stream of these. */
export interface SavedRecord {
  readonly key: string;
  readonly bytes: Uint8Array;
}

/** Rises with each release that stores anything new, since an older game would drop what it does not know. */
export const SAVE_FORMAT = 1;
/** The record that every save has. */
export const WORLD_KEY = 'world';
export const TILE_PREFIX = 'tile ';
export const CHARACTER_PREFIX = 'character ';
/** The most that a file or a host may hand over as one world. */
export const MAX_SAVE_BYTES: number = 64 * 1024 * 1024;
export const MAX_SAVE_RECORDS = 100_000;
export const MAX_KEY_BYTES = 2400;

export const NEWER_SAVE = 'This world was saved by a newer version of the game. It has been left as it is.';

/** An earlier state of the same world may still be sound. The name survives the trip out of a worker. */
export class DamagedSaveError extends Error {
  override name = 'DamagedSaveError';

  constructor(part: string, cause: string) {
    super(`This world's save is damaged (${part}: ${cause}). It has been left as it is.`);
  }
}

export function isDamage(error: unknown): boolean {
  return error instanceof Error && error.name === 'DamagedSaveError';
}

/** Tiles never change, so one set serves every state of a world. */
export function isTile({ key }: Pick<SavedRecord, 'key'>): boolean {
  return key.startsWith(TILE_PREFIX);
}

export function jsonRecord(key: string, value: unknown): SavedRecord {
  return { key, bytes: new TextEncoder().encode(JSON.stringify(value)) };
}

/** A later record takes the place of an earlier one with its key. */
export function latestOf(records: readonly SavedRecord[]): SavedRecord[] {
  return [...new Map(records.map((record) => [record.key, record])).values()];
}

/** Two spaces may give their tiles the same names. */
export function tileKey(address: string, fileName: string): string {
  return `${TILE_PREFIX}${address} ${fileName}`;
}

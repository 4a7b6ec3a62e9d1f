/** One keyed part of a save. Saving, export and backups all read the same stream of these. */
export interface SavedRecord {
  readonly key: string;
  readonly bytes: Uint8Array;
}

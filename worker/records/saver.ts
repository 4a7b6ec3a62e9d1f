import type { SavedRecord } from '#common/saved-record.ts';
import type { Records } from './records.ts';

/** Writes all the records or none, and resolves only once they are safely stored. */
export type Commit = (records: SavedRecord[]) => Promise<void>;

export interface Saver {
  /** Whether a `flush` now would start a commit at once. */
  isDue(): boolean;
  /** Stores whatever has changed, after any commit that is under way. What fails is tried again by the next. */
  flush(): Promise<void>;
}

export function createSaver(records: Records, commit: Commit): Saver {
  let storedRevision = 0;
  let waiting = 0;
  let queue: Promise<unknown> = Promise.resolve();

  async function storeChanges(): Promise<void> {
    const { revision } = records;
    if (revision > storedRevision) await commit(records.changedSince(storedRevision));
    storedRevision = revision;
  }

  return {
    isDue: () => waiting === 0 && records.revision > storedRevision,
    flush() {
      waiting++;
      const flushed = queue.then(storeChanges).finally(() => waiting--);
      queue = Promise.allSettled([flushed]);
      return flushed;
    },
  };
}

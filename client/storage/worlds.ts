import { dayOfSave, type SavedRecord, WORLD_KEY } from '#common/saved-record.ts';
import { withDatabase } from './database.ts';

/** Another tab has opened the world since this one did. */
export class WorldTakenError extends Error {}

export interface StoredWorld {
  /** Empty for a new world. */
  readonly saved: SavedRecord[];
  /** Stores all the records or none. Rejects with `WorldTakenError` rather than overwrite a later tab's progress. */
  commit(records: SavedRecord[]): Promise<void>;
}

function recordsOf(world: string): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([world], [world, []]);
}

/** The saved worlds, the one opened last first. */
export function listWorlds(): Promise<{ name: string; day: number }[]> {
  return withDatabase(async (database) => {
    const describing = (await database.getAllKeys('worlds')).map(async (name) => {
      const [claim, head] = await Promise.all([
        database.get('worlds', name),
        database.get('records', [name, WORLD_KEY]),
      ]);
      return head ? [{ name, day: dayOfSave(head), openedAt: claim?.openedAt ?? 0 }] : [];
    });
    return (await Promise.all(describing)).flat().toSorted((a, b) => b.openedAt - a.openedAt);
  });
}

function commit(name: string, writer: string, records: SavedRecord[]): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['worlds', 'records'], 'readwrite');
    async function write(): Promise<void> {
      const claim = await transaction.objectStore('worlds').get(name);
      if (claim?.writer !== writer) throw new WorldTakenError('This world has been opened in another tab.');
      const store = transaction.objectStore('records');
      await Promise.all(records.map(({ key, bytes }) => store.put(bytes, [name, key])));
    }
    // Only `done` says that the data is safe: a full disk aborts after every write has reported success.
    await Promise.all([write(), transaction.done]);
  });
}

/** Reads a world and becomes its one writer. */
export function claimWorld(name: string): Promise<StoredWorld> {
  // Without this a browser may clear the world to make room. Plain http has no such request.
  if (isSecureContext) void navigator.storage.persist();
  const writer = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return withDatabase(async (database) => {
    const transaction = database.transaction(['worlds', 'records'], 'readwrite');
    const store = transaction.objectStore('records');
    const [keys, values] = await Promise.all([
      store.getAllKeys(recordsOf(name)),
      store.getAll(recordsOf(name)),
      transaction.objectStore('worlds').put({ writer, openedAt: Date.now() }, name),
      transaction.done,
    ]);
    return {
      saved: keys.map(([, key], index) => ({ key, bytes: values[index] })),
      commit: (records) => commit(name, writer, records),
    };
  });
}

import { MAX_WORLD_NAME_LENGTH } from '#common/saves/labels.ts';
import { type Database, rangeOf, type WorldEntry, whenStored, withDatabase } from './database.ts';

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('');
}

export function newEntry(name: string): WorldEntry {
  return {
    id: randomId(),
    name,
    writer: '',
    outline: null,
    recordCount: 0,
    savedAt: 0,
    ownOpening: null,
    isShared: false,
    rival: null,
    deletedAt: null,
  };
}

export function entryNamed(entries: readonly WorldEntry[], name: string): WorldEntry | undefined {
  return entries.find((entry) => entry.name === name && entry.deletedAt === null);
}

/** `wanted`, with a number after it if another world has that name. */
export function freeName(entries: readonly WorldEntry[], wanted: string): string {
  let name = wanted.slice(0, MAX_WORLD_NAME_LENGTH);
  for (let number = 2; entryNamed(entries, name); number++) {
    const suffix = ` ${number}`;
    name = wanted.slice(0, MAX_WORLD_NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}

/** Every world that has been saved, deleted ones too, the one saved last first. */
export async function listWorlds(): Promise<WorldEntry[]> {
  const entries = await withDatabase((database) => database.getAll('worlds'));
  return entries.filter(({ outline }) => outline !== null).toSorted((a, b) => b.savedAt - a.savedAt);
}

type Amendment = (entry: WorldEntry, others: WorldEntry[]) => Partial<WorldEntry>;

export function amendWorld(id: string, amend: Amendment): Promise<void> {
  return withDatabase((database) => {
    const transaction = database.transaction('worlds', 'readwrite');
    const { store } = transaction;
    async function write(): Promise<void> {
      const entries = await store.getAll();
      const entry = entries.find((each) => each.id === id);
      const others = entries.filter((each) => each !== entry);
      if (entry) await store.put({ ...entry, ...amend(entry, others) }, id);
    }
    return whenStored(transaction, write());
  });
}

function erase(database: Database, id: string): Promise<unknown> {
  const transaction = database.transaction(['worlds', 'records', 'generations', 'pictures'], 'readwrite');
  return Promise.all([
    transaction.objectStore('worlds').delete(id),
    transaction.objectStore('pictures').delete(id),
    transaction.objectStore('records').delete(rangeOf(id)),
    transaction.objectStore('generations').delete(rangeOf(id)),
    transaction.done,
  ]);
}

export async function eraseWorld(id: string): Promise<void> {
  await withDatabase((database) => erase(database, id));
}

export function readPicture(id: string): Promise<Uint8Array | undefined> {
  return withDatabase((database) => database.get('pictures', id));
}

export async function writePicture(id: string, jpeg: Uint8Array): Promise<void> {
  await withDatabase((database) => database.put('pictures', jpeg, id));
}

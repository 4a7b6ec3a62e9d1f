import { DamagedSaveError, isTile, type SavedRecord } from '#common/saved-record.ts';
import { outlineOf } from '#common/saves/outline.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import {
  type Database,
  type Generation,
  rangeOf,
  type WorldEntry,
  whenStored,
  withDatabase,
} from './database.ts';
import { addGeneration, GENERATION_MS, listGenerations } from './generations.ts';
import { type SealedRecord, seal, sortOut } from './seal.ts';
import { randomId } from './worlds.ts';

/** Another tab has opened or deleted the world since this one opened it. */
export class WorldTakenError extends Error {}

/** A world in storage, held by its one writer. */
export interface StoredWorld {
  /** As it was when claimed. */
  readonly entry: WorldEntry;
  /** The latest state, stored or not, from memory. Empty for a new world. Throws if it is damaged. */
  records(): SavedRecord[];
  /** Stores all the records or none. Rejects with `WorldTakenError` rather than overwrite a later tab's progress. */
  commit(records: readonly SavedRecord[]): Promise<void>;
  /** Starts afresh from another state. The next commit stores it, and keeps the old one as a generation. */
  replace(records: readonly SavedRecord[], kind: Generation['kind']): void;
}

interface Holding {
  readonly entry: WorldEntry;
  readonly latest: Map<string, SealedRecord>;
  /** What a commit that failed has left for the next. */
  readonly unstored: Set<string>;
  isDamaged: boolean;
  /** Set until a replacement has been stored, to what becomes of the state that it replaces. */
  displacing: Generation['kind'] | null;
  nextGenerationAt: number;
}

/** Chooses the entry to claim, or makes one up, from all that there are. */
export type Choose = (entries: WorldEntry[]) => WorldEntry;

function stateOf({ latest }: Holding): SealedRecord[] {
  return [...latest.values()].filter((record) => !isTile(record));
}

async function store(database: Database, holding: Holding, isOwn: boolean): Promise<void> {
  const { entry, latest, unstored, displacing } = holding;
  const { id } = entry;
  const outline = outlineOf({ get: (key) => latest.get(key)?.bytes });
  const recordCount = stateOf(holding).length;
  const written = [...latest.values()].filter(({ key }) => displacing !== null || unstored.has(key));
  const transaction = database.transaction(['worlds', 'records', 'generations'], 'readwrite');
  const records = transaction.objectStore('records');

  async function setAside(current: WorldEntry, kind: Generation['kind']): Promise<void> {
    const old = (await records.getAll(rangeOf(id))).filter((record) => record?.key && !isTile(record));
    const { savedAt, outline: last } = current;
    const generation = {
      savedAt,
      kind,
      tick: last?.tick ?? 0,
      records: old,
      recordCount: current.recordCount,
    };
    if (last) await addGeneration(transaction.objectStore('generations'), id, generation);
    await records.delete(rangeOf(id));
  }

  async function write(): Promise<void> {
    const current = await transaction.objectStore('worlds').get(id);
    if (current?.writer !== entry.writer) throw new WorldTakenError(TROUBLES.openElsewhere);
    if (displacing) await setAside(current, displacing);
    const ownOpening = isOwn ? (outline.history.openings.at(-1)?.id ?? null) : current.ownOpening;
    await Promise.all([
      transaction
        .objectStore('worlds')
        .put({ ...current, outline, recordCount, ownOpening, savedAt: Date.now() }, id),
      ...written.map((record) => records.put(record, [id, record.key])),
    ]);
  }
  await whenStored(transaction, write());
  holding.displacing = null;
  for (const record of written) if (latest.get(record.key) === record) unstored.delete(record.key);
}

/** It has a transaction of its own, so that a disk with no room for it still takes the save. */
async function keepGeneration(database: Database, holding: Holding): Promise<void> {
  const savedAt = Date.now();
  if (savedAt < holding.nextGenerationAt) return;
  holding.nextGenerationAt = savedAt + GENERATION_MS;
  const records = stateOf(holding);
  const { tick } = outlineOf({ get: (key) => holding.latest.get(key)?.bytes });
  const generation = { savedAt, tick, kind: 'routine' as const, records, recordCount: records.length };
  const transaction = database.transaction('generations', 'readwrite', { durability: 'strict' });
  await Promise.allSettled([
    addGeneration(transaction.store, holding.entry.id, generation),
    transaction.done,
  ]);
}

function hold(entry: WorldEntry, stored: SealedRecord[], isOwn: boolean): StoredWorld {
  const { tiles, state } = sortOut(stored, entry.recordCount);
  const holding: Holding = {
    entry,
    latest: new Map([...tiles, ...(state ?? [])].map((record) => [record.key, record])),
    unstored: new Set(),
    isDamaged: state === null,
    displacing: null,
    nextGenerationAt: 0,
  };
  const { latest } = holding;
  function remember(records: readonly SavedRecord[]): void {
    for (const record of records) {
      latest.set(record.key, seal(record));
      holding.unstored.add(record.key);
    }
  }
  return {
    entry,
    records() {
      if (holding.isDamaged) throw new DamagedSaveError('a record', 'its checksum is wrong');
      return [...latest.values()];
    },
    commit(records) {
      remember(records);
      return withDatabase(async (database) => {
        await store(database, holding, isOwn);
        await keepGeneration(database, holding);
      });
    },
    replace(records, kind) {
      for (const { key } of stateOf(holding)) latest.delete(key);
      remember(records);
      Object.assign(holding, { isDamaged: false, displacing: kind });
    },
  };
}

/** Reads a world and becomes its one writer. `isOwn` says that this browser is about to run it. */
export function claimWorld(choose: Choose, isOwn = false): Promise<StoredWorld> {
  return withDatabase((database) => {
    const transaction = database.transaction(['worlds', 'records'], 'readwrite');
    const worlds = transaction.objectStore('worlds');
    async function claim(): Promise<StoredWorld> {
      const entry = { ...choose(await worlds.getAll()), writer: randomId() };
      const [stored] = await Promise.all([
        transaction.objectStore('records').getAll(rangeOf(entry.id)),
        worlds.put(entry, entry.id),
      ]);
      return hold(entry, stored, isOwn);
    }
    return whenStored(transaction, claim());
  });
}

/** The sound states that a world has had, the newest first. */
export async function soundGenerations(id: string): Promise<Generation[]> {
  const generations = await listGenerations(id);
  return generations.filter(({ records, recordCount }) => sortOut(records, recordCount).state !== null);
}

/** Reads a world without disturbing a tab that has it open. A damaged one gives its newest sound state. */
export async function readWorld(id: string): Promise<SavedRecord[]> {
  const [entry, stored] = await withDatabase((database) => {
    const transaction = database.transaction(['worlds', 'records']);
    const reading = transaction.objectStore('records').getAll(rangeOf(id));
    return Promise.all([transaction.objectStore('worlds').get(id), reading]);
  });
  const { tiles, state } = sortOut(stored, entry?.recordCount ?? 0);
  const sound = state ?? (await soundGenerations(id)).at(0)?.records;
  if (!sound) throw new DamagedSaveError('a record', 'its checksum is wrong');
  return [...tiles, ...sound];
}

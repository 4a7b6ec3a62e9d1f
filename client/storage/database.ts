import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Outline } from '#common/saves/outline.ts';
import type { SealedRecord } from './seal.ts';

/** What the list of worlds knows of one. Times are in milliseconds since 1970. */
export interface WorldEntry {
  readonly id: string;
  readonly name: string;
  /** Which tab may save it. */
  readonly writer: string;
  /** Null until it has first been saved. */
  readonly outline: Outline | null;
  /** Tiles are not counted, since a missing one can be fetched again. */
  readonly recordCount: number;
  readonly savedAt: number;
  /** The last of its history's openings that ran in this browser. */
  readonly ownOpening: string | null;
  /** Whether friends may hold copies, and so may be hosting it. */
  readonly isShared: boolean;
  /** The id of a copy that went another way, until the player has chosen between them. */
  readonly rival: string | null;
  readonly deletedAt: number | null;
}

/** An earlier state of a world, without its tiles. */
export interface Generation {
  readonly savedAt: number;
  readonly tick: number;
  /** Kept as play went on, or set aside to make way for another state. */
  readonly kind: 'routine' | 'replaced' | 'damaged';
  readonly records: readonly SealedRecord[];
  readonly recordCount: number;
}

export interface Schema extends DBSchema {
  worlds: { key: string; value: WorldEntry };
  records: { key: [world: string, record: string]; value: SealedRecord };
  generations: { key: [world: string, keptAt: number]; value: Generation };
  /** By world: a small JPEG. */
  pictures: { key: string; value: Uint8Array };
  secrets: { key: 'player'; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

/** All of one world's keys in `records` or `generations`. An array sorts after every string and number. */
export function rangeOf(world: string): IDBKeyRange {
  return IDBKeyRange.bound([world], [world, []]);
}

/** Each use opens a connection of its own, because Safari drops long-lived ones while a page is in the background. */
export async function withDatabase<Result>(use: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('fernwild-saves', 1, {
    upgrade(fresh) {
      for (const store of ['worlds', 'records', 'generations', 'pictures', 'secrets'] as const)
        fresh.createObjectStore(store);
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** Only `done` says that data is safe: a full disk aborts after every write has reported success. */
export async function whenStored<Result>(
  transaction: { done: Promise<void>; error: DOMException | null },
  work: Promise<Result>,
): Promise<Result> {
  try {
    const [result] = await Promise.all([work, transaction.done]);
    return result;
  } catch (error) {
    // A request that was still waiting reports only that the transaction was aborted, and not why.
    const isFull = [error, transaction.error].some(
      (cause) => cause instanceof DOMException && cause.name === 'QuotaExceededError',
    );
    throw isFull ? new Error('This device’s storage is full.', { cause: error }) : error;
  }
}

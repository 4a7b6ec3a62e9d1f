import type { IDBPObjectStore, StoreNames } from 'idb';
import { type Generation, rangeOf, type Schema, withDatabase } from './database.ts';

/** One is kept as a world opens, and the others this far apart. */
export const GENERATION_MS: number = 2 * 60_000;
const NEWEST_KEPT = 3;
/** Beyond the newest, one is kept for each span of age, and each span is this many times the last. */
const SPAN_GROWTH = 4;

type Store = IDBPObjectStore<Schema, ArrayLike<StoreNames<Schema>>, 'generations', 'readwrite'>;

/** Of these times, oldest first, the ones to let go. A span keeps its oldest, so that some grow old. */
export function surplusOf(times: readonly number[]): number[] {
  const newest = times.at(-1) ?? 0;
  const spanOf = (time: number): number =>
    Math.floor(Math.log(1 + (newest - time) / GENERATION_MS) / Math.log(SPAN_GROWTH));
  return times
    .slice(0, -NEWEST_KEPT)
    .filter((time, index) => index > 0 && spanOf(time) === spanOf(times[index - 1]));
}

export async function addGeneration(store: Store, world: string, generation: Generation): Promise<void> {
  const times = (await store.getAllKeys(rangeOf(world))).map(([, keptAt]) => keptAt);
  // A clock may stand still or go back, and the order must not.
  const now = Math.max(Date.now(), (times.at(-1) ?? 0) + 1);
  await store.put(generation, [world, now]);
  await Promise.all(surplusOf([...times, now]).map((keptAt) => store.delete([world, keptAt])));
}

/** The newest first. One that the browser cannot read at all is left out. */
export function listGenerations(world: string): Promise<Generation[]> {
  return withDatabase(async (database) => {
    const keys = await database.getAllKeys('generations', rangeOf(world));
    const reads = await Promise.allSettled(keys.toReversed().map((key) => database.get('generations', key)));
    return reads.flatMap((read) => (read.status === 'fulfilled' && read.value?.records ? [read.value] : []));
  });
}

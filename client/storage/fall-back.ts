import { isDamage, type SavedRecord } from '#common/saved-record.ts';
import type { Generation } from './database.ts';
import { type StoredWorld, soundGenerations } from './stored-world.ts';

/**
 * Opens the newest state of a world that `open` accepts, and says which generation that took, if any.
 * Storage is not touched until the opened world commits.
 */
export async function openNewestSound<Opened>(
  stored: StoredWorld,
  open: (records: SavedRecord[]) => Promise<Opened>,
): Promise<{ opened: Opened; fellBackTo: Generation | null }> {
  try {
    return { opened: await open(stored.records()), fellBackTo: null };
  } catch (error) {
    if (!isDamage(error)) throw error;
    for (const generation of await soundGenerations(stored.entry.id)) {
      stored.replace(generation.records, 'damaged');
      try {
        return { opened: await open(stored.records()), fellBackTo: generation };
      } catch (another) {
        if (!isDamage(another)) throw another;
      }
    }
    throw error;
  }
}

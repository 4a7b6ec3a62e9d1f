import { withDatabase } from './database.ts';

const SECRET_KEY_BYTES = 32;

/** So that rejoining and exporting work after storage has stopped answering. */
let remembered: Uint8Array | null = null;

/** The secret that makes this browser's player who they are. It is made on first use, and never leaves. */
export async function loadPlayerKey(): Promise<Uint8Array> {
  remembered ??= await withDatabase(async (database) => {
    // One transaction, so that two tabs which start together agree.
    const { store, done } = database.transaction('secrets', 'readwrite');
    const key = (await store.get('player')) ?? crypto.getRandomValues(new Uint8Array(SECRET_KEY_BYTES));
    await Promise.all([store.put(key, 'player'), done]);
    return key;
  });
  return remembered;
}

import { withDatabase } from './database.ts';

const SECRET_KEY_BYTES = 32;

/** The secret that makes this browser's player who they are. It is made on first use, and never leaves. */
export function loadPlayerKey(): Promise<Uint8Array> {
  return withDatabase(async (database) => {
    // One transaction, so that two tabs which start together agree.
    const { store, done } = database.transaction('secrets', 'readwrite');
    const key = (await store.get('player')) ?? crypto.getRandomValues(new Uint8Array(SECRET_KEY_BYTES));
    await Promise.all([store.put(key, 'player'), done]);
    return key;
  });
}

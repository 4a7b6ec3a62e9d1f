import type { SavedRecord } from '#common/saved-record.ts';

export interface Records {
  /** Rises with every record that changes. */
  readonly revision: number;
  /** Tests set this, so that anything written which could not be opened again fails at once. */
  readsBack: boolean;
  get(key: string): Uint8Array | undefined;
  startingWith(prefix: string): SavedRecord[];
  /** Does nothing if the record already holds these bytes. */
  put(key: string, bytes: Uint8Array): void;
  /** With -1, every record. Each is the same object until it changes. */
  changedSince(revision: number): SavedRecord[];
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function createRecords(saved: readonly SavedRecord[]): Records {
  const entries = new Map(saved.map(({ key, bytes }) => [key, { key, bytes, revision: 0 }]));
  let revision = 0;
  return {
    get revision() {
      return revision;
    },
    readsBack: false,
    get: (key) => entries.get(key)?.bytes,
    startingWith: (prefix) => [...entries.values()].filter(({ key }) => key.startsWith(prefix)),
    put(key, bytes) {
      const entry = entries.get(key);
      if (!entry || !areEqual(entry.bytes, bytes)) entries.set(key, { key, bytes, revision: ++revision });
    },
    changedSince: (since) => [...entries.values()].filter((entry) => entry.revision > since),
  };
}

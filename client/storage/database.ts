import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema extends DBSchema {
  /** By name. `writer` says which tab may save it. */
  worlds: { key: string; value: { writer: string; openedAt: number } };
  records: { key: [world: string, record: string]; value: Uint8Array };
  secrets: { key: 'player'; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

/** Each use opens a connection of its own, because Safari drops long-lived ones while a page is in the background. */
export async function withDatabase<Result>(use: (database: Database) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('fernwild', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('worlds');
      fresh.createObjectStore('records');
      fresh.createObjectStore('secrets');
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

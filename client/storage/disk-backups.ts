import * as v from 'valibot';
import { BACKUP_PORT_FILE, BackupListSchema, type BackupSummary } from '#common/saves/backups.ts';
import { reachOf } from '#common/signalling/reach.ts';

/** The worlds that `npm start` keeps on its own computer's disk. */
export interface DiskBackups {
  list(): Promise<BackupSummary[]>;
  read(id: string): Promise<Blob>;
  write(id: string, file: Blob): Promise<unknown>;
  erase(id: string): Promise<unknown>;
}

/** Null unless this page comes from a server on this very computer. */
export async function findDiskBackups(site: URL): Promise<DiskBackups | null> {
  if (reachOf(site.hostname) !== 'this-device') return null;
  const port = await fetch(new URL(BACKUP_PORT_FILE, site))
    .then((response): Promise<unknown> => response.json())
    .catch(() => null);
  if (!Number.isInteger(port)) return null;

  async function ask(method: string, id: string, body?: Blob): Promise<Response> {
    const response = await fetch(`http://127.0.0.1:${Number(port)}/${id}`, {
      method,
      body,
      cache: 'no-store',
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  return {
    list: async () => v.parse(BackupListSchema, await (await ask('GET', '')).json()),
    read: async (id) => (await ask('GET', id)).blob(),
    write: (id, file) => ask('PUT', id, file),
    erase: (id) => ask('DELETE', id),
  };
}

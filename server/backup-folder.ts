import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_ID, type BackupSummary } from '#common/saves/backups.ts';
import { takeLabels } from '#common/saves/labels.ts';
import { unpackWorldFile, WORLD_FILE_EXTENSION } from '#common/saves/world-file.ts';
import { replaceFile } from './replace-file.ts';

const DAYS_KEPT = 7;
const DATED_FILE = /^\d{4}-\d\d-\d\d\.fernwild$/;

/** A folder for each world, with a world file for each of the last days on which it was played. */
export interface BackupFolder {
  list(): Promise<BackupSummary[]>;
  /** The newest file that is sound. */
  read(id: string): Promise<Uint8Array | undefined>;
  /** Rejects a file that is not a sound world, so that nothing else takes a backup's place. */
  write(id: string, file: Uint8Array): Promise<void>;
  erase(id: string): Promise<void>;
}

async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
  return names.filter((name) => pattern.test(name)).toSorted((a, b) => b.localeCompare(a));
}

export function openBackupFolder(folder: string, now = (): Date => new Date()): BackupFolder {
  async function newestSound(id: string): Promise<{ file: Uint8Array; summary: BackupSummary } | undefined> {
    for (const name of await namesIn(join(folder, id), DATED_FILE)) {
      const path = join(folder, id, name);
      const file = await readFile(path);
      const world = await unpackWorldFile(file).catch(() => null);
      if (!world) continue;
      const { tick, history } = world.outline;
      const savedAt = (await stat(path)).mtimeMs;
      return { file, summary: { id, name: takeLabels(world.records).name, savedAt, tick, history } };
    }
    return undefined;
  }

  return {
    async list() {
      const summaries: BackupSummary[] = [];
      for (const id of await namesIn(folder, BACKUP_ID)) {
        const found = await newestSound(id);
        if (found) summaries.push(found.summary);
      }
      return summaries;
    },
    read: async (id) => (await newestSound(id))?.file,
    async write(id, file) {
      await unpackWorldFile(file);
      const own = join(folder, id);
      await mkdir(own, { recursive: true, mode: 0o700 });
      await replaceFile(join(own, now().toISOString().split('T')[0] + WORLD_FILE_EXTENSION), file);
      for (const old of (await namesIn(own, DATED_FILE)).slice(DAYS_KEPT))
        await rm(join(own, old), { force: true });
    },
    erase: (id) => rm(join(folder, id), { recursive: true, force: true }),
  };
}

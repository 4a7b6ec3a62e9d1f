import { partingTick, supersedes } from '#common/saves/history.ts';
import { asSeparateWorld, dayAt } from '#common/saves/outline.ts';
import { toTicks } from '#common/time.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { Backup, EarlierSave, Shelf, Stock, WorldCard } from '../ui/worlds/shelf.ts';
import { rivalOf } from './copies.ts';
import type { WorldEntry } from './database.ts';
import { type DiskBackups, findDiskBackups } from './disk-backups.ts';
import { claimWorld, readWorld, soundGenerations } from './stored-world.ts';
import { addWorld, exportWorld, importWorld } from './world-files.ts';
import { amendWorld, entryNamed, eraseWorld, freeName, listWorlds, readPicture } from './worlds.ts';

const TICKS_PER_MINUTE = toTicks(60);

function entryOf(entries: readonly WorldEntry[], id: string): WorldEntry {
  const entry = entries.find((each) => each.id === id);
  if (!entry) throw new Error(TROUBLES.erased);
  return entry;
}

async function cardOf(entry: WorldEntry, entries: readonly WorldEntry[]): Promise<WorldCard> {
  const { id, name, savedAt, isShared, outline } = entry;
  const rival = rivalOf(entries, entry);
  const parting = outline && rival?.outline && partingTick(outline, rival.outline);
  const jpeg = (await readPicture(id)) as Uint8Array<ArrayBuffer> | undefined;
  return {
    id,
    name,
    savedAt,
    isShared,
    day: dayAt(outline?.tick ?? 0),
    picture: jpeg ? URL.createObjectURL(new Blob([jpeg], { type: 'image/jpeg' })) : null,
    isDeleted: entry.deletedAt !== null,
    isPlayedHere: entry.ownOpening === outline?.history.openings.at(-1)?.id,
    rival: rival?.id ?? null,
    minutesApart: Math.round(((outline?.tick ?? 0) - (parting ?? 0)) / TICKS_PER_MINUTE),
  };
}

/** Leaves out each backup whose play a world here, or a newer backup, holds too. */
async function missingBackups(disk: DiskBackups, entries: readonly WorldEntry[]): Promise<Backup[]> {
  const all = (await disk.list()).toSorted((a, b) => b.savedAt - a.savedAt);
  const here = entries.flatMap(({ outline }) => outline ?? []);
  return all
    .filter(
      (backup, index) =>
        ![...here, ...all.slice(0, index)].some(
          (other) => supersedes(other, backup) && other.tick >= backup.tick,
        ),
    )
    .map(({ id, name, savedAt, tick }) => ({
      name,
      savedAt,
      day: dayAt(tick),
      restore: async () => importWorld(await disk.read(id)),
    }));
}

async function safetyOf(isBackedUp: boolean): Promise<Stock['safety']> {
  if (isBackedUp) return 'backed-up';
  if (window.top !== window) return 'framed';
  return isSecureContext && (await navigator.storage.persisted()) ? 'kept' : 'at-risk';
}

async function earlierSaves(id: string): Promise<EarlierSave[]> {
  return (await soundGenerations(id)).map(({ savedAt, tick, kind, records }) => ({
    savedAt,
    kind,
    day: dayAt(tick),
    async restore() {
      const stored = await claimWorld((entries) => entryOf(entries, id));
      stored.replace(records, 'replaced');
      await stored.commit([]);
    },
  }));
}

async function rename(id: string, name: string): Promise<boolean> {
  let isFree = true;
  await amendWorld(id, (_entry, others) => {
    isFree = !entryNamed(others, name);
    return isFree ? { name } : {};
  });
  return isFree;
}

export async function openShelf(site: URL): Promise<Shelf> {
  const disk = await findDiskBackups(site);
  return {
    async takeStock() {
      const entries = await listWorlds();
      const [worlds, backups] = await Promise.all([
        Promise.all(entries.map((entry) => cardOf(entry, entries))),
        disk && missingBackups(disk, entries).catch(() => null),
      ]);
      return { worlds, backups: backups ?? [], safety: await safetyOf(backups !== null) };
    },
    rename,
    copy: async (id, name) => addWorld(name, asSeparateWorld(await readWorld(id)), await readPicture(id)),
    setDeleted: (id, isDeleted) =>
      amendWorld(id, ({ name }, others) =>
        isDeleted ? { deletedAt: Date.now(), writer: '' } : { deletedAt: null, name: freeName(others, name) },
      ),
    async erase(id) {
      await disk?.erase(id);
      await eraseWorld(id);
    },
    exportFile: async (id) => exportWorld(entryOf(await listWorlds(), id), await readWorld(id)),
    importFile: importWorld,
    earlierSaves,
    async settle(ids) {
      for (const id of ids) await amendWorld(id, () => ({ rival: null }));
    },
  };
}

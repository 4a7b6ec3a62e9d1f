import { appendFile, readFile, truncate } from 'node:fs/promises';
import { isDamage, type SavedRecord } from '#common/saved-record.ts';
import { packBatch, packWorldFile, unpackWorldFile } from '#common/saves/world-file.ts';
import type { Log } from '../log.ts';
import { replaceFile } from '../replace-file.ts';

/** The file is written afresh once this much has been appended. */
const MAX_APPENDED_BYTES = 4 * 1024 * 1024;

/** A world file that grows by a batch for each save. A crash can tear only the last. */
export interface Journal {
  /** Empty if there is no file yet. */
  readonly saved: SavedRecord[];
  commit(records: readonly SavedRecord[]): Promise<void>;
}

async function bytesOf(blob: Promise<Blob>): Promise<Uint8Array> {
  return new Uint8Array(await (await blob).arrayBuffer());
}

function readIfThere(path: string): Promise<Uint8Array | null> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return null;
    throw error;
  });
}

/** The newest whole state in the file or, failing that, in the generation before. */
async function readNewest(
  path: string,
): Promise<{ records: SavedRecord[]; source: 'all' | 'part' | 'previous' }> {
  const [file, previous] = await Promise.all([readIfThere(path), readIfThere(`${path}.previous`)]);
  if (!file) return { records: [], source: 'all' };
  try {
    const { records, isWhole } = await unpackWorldFile(file);
    return { records, source: isWhole ? 'all' : 'part' };
  } catch (error) {
    const isWiped = file.every((byte) => byte === 0);
    if (!previous || !(isDamage(error) || isWiped)) throw error;
    return { records: (await unpackWorldFile(previous)).records, source: 'previous' };
  }
}

/** Nothing is written before the first commit, so a world that turns out not to open is left as it is. */
export async function openJournal(path: string, log: Log): Promise<Journal> {
  const { records: saved, source } = await readNewest(path);
  const latest = new Map(saved.map((record) => [record.key, record]));
  /** Where the file as it stands is to be kept when it is next written afresh. */
  let keepAs = saved.length > 0 ? `${path}.previous` : null;
  if (source !== 'all') {
    keepAs = `${path}.damaged-${Date.now()}`;
    log('warn', 'world-fell-back', {
      to: source === 'part' ? 'its last whole save' : `${path}.previous`,
      keptAs: keepAs,
    });
  }
  let size = 0;
  let rewriteAt = 0;
  let isTorn = false;

  async function rewrite(): Promise<void> {
    const file = await bytesOf(packWorldFile([...latest.values()]));
    if (keepAs) await replaceFile(keepAs, await readFile(path));
    await replaceFile(path, file);
    [size, rewriteAt, keepAs] = [file.length, file.length + MAX_APPENDED_BYTES, `${path}.previous`];
  }

  async function append(records: readonly SavedRecord[]): Promise<void> {
    const batch = await bytesOf(packBatch(records));
    isTorn = true;
    await appendFile(path, batch, { flush: true });
    isTorn = false;
    size += batch.length;
  }

  return {
    saved,
    async commit(records) {
      for (const record of records) latest.set(record.key, record);
      if (isTorn) await truncate(path, size);
      await (size >= rewriteAt ? rewrite() : append(records));
    },
  };
}

import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex } from '@noble/curves/utils.js';
import { MAX_SAVE_BYTES, type SavedRecord } from '#common/saved-record.ts';
import { charactersIn, swapCharacters } from '#common/saves/characters.ts';
import { takeLabels, withLabels } from '#common/saves/labels.ts';
import {
  FILE_TOO_LARGE,
  packWorldFile,
  unpackWorldFile,
  WORLD_FILE_EXTENSION,
} from '#common/saves/world-file.ts';
import type { Arrival } from '../ui/worlds/shelf.ts';
import type { WorldEntry } from './database.ts';
import { offerDownload } from './offer-download.ts';
import { loadPlayerKey } from './player-key.ts';
import { claimWorld } from './stored-world.ts';
import { freeName, newEntry, readPicture, writePicture } from './worlds.ts';

type Named = Pick<WorldEntry, 'id' | 'name'>;

async function ownIdentity(): Promise<string> {
  return `${bytesToHex(ed25519.getPublicKey(await loadPlayerKey()))} 1`;
}

export async function fileOf({ id, name }: Named, records: readonly SavedRecord[]): Promise<Blob> {
  // An export must work when storage does not.
  const picture = (await readPicture(id).catch(() => null)) ?? new Uint8Array();
  return packWorldFile(withLabels(records, { name, picture, player: await ownIdentity() }));
}

export async function exportWorld(entry: Named, records: readonly SavedRecord[]): Promise<void> {
  offerDownload(await fileOf(entry, records), entry.name + WORLD_FILE_EXTENSION);
}

/** Stores records as a world of their own. No other is touched. Returns the name that it got. */
export async function addWorld(
  name: string,
  records: readonly SavedRecord[],
  picture: Uint8Array | undefined,
): Promise<string> {
  const stored = await claimWorld((entries) => newEntry(freeName(entries, name)));
  await stored.commit(records);
  if (picture?.length) await writePicture(stored.entry.id, picture);
  return stored.entry.name;
}

/** A player's key stays in one browser at one address, so a stranger to the world gets the exporter's character. */
export async function importWorld(file: Blob): Promise<Arrival> {
  if (file.size > MAX_SAVE_BYTES) throw new Error(FILE_TOO_LARGE);
  const unpacked = await unpackWorldFile(new Uint8Array(await file.arrayBuffer()));
  const { name, picture, player, records } = takeLabels(unpacked.records);
  const own = await ownIdentity();
  const characters = charactersIn(records);
  const isStranger = characters.every(({ identity }) => identity !== own);
  const inherited = isStranger ? characters.find(({ identity }) => identity === player) : undefined;
  const added = await addWorld(name, inherited ? swapCharacters(records, player, own) : records, picture);
  return { name: added, isWhole: unpacked.isWhole, inherited: inherited?.name ?? null };
}

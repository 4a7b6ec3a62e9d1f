import { messageOf } from '#common/errors.ts';
import { COMPUTER_STRENGTH } from '#common/protocol/copies.ts';
import type { Link } from '#common/protocol/link.ts';
import { isTile, type SavedRecord, tileKey } from '#common/saved-record.ts';
import { supersedes } from '#common/saves/history.ts';
import { tidyWorldName } from '#common/saves/labels.ts';
import { type Outline, outlineOf } from '#common/saves/outline.ts';
import { offeredSpace } from '../offered-space.ts';
import type { Page } from '../page.ts';
import { type Copy, keepCopy } from '../replica/copy.ts';
import type { Admission } from '../replica/greet.ts';
import { entryForCopy, isRunHere } from '../storage/copies.ts';
import { claimWorld, readWorld, type StoredWorld, WorldTakenError } from '../storage/stored-world.ts';
import { listWorlds } from '../storage/worlds.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { GuestCustody } from './custody.ts';

/** An heir who has heard nothing for this long may have missed much play, and waits like any guest. */
const FRESH_MS = 90_000;
const NAMELESS = 'A friend’s world';

function deviceStrength(): number {
  const cores = Math.min(navigator.hardwareConcurrency || 1, COMPUTER_STRENGTH - 1);
  return cores + (matchMedia('(pointer: coarse)').matches ? 0 : COMPUTER_STRENGTH);
}

/** The world's tiles, if an earlier visit left them all. */
async function storedLand(inviteCode: string, tileKeys: string[]): Promise<SavedRecord[] | null> {
  const entry = (await listWorlds()).find(({ outline }) => outline?.invite === inviteCode);
  const tiles = entry ? (await readWorld(entry.id)).filter(isTile) : [];
  const held = new Set(tiles.map(({ key }) => key));
  return tileKeys.every((key) => held.has(key)) ? tiles : null;
}

function outlineOfCopy({ records }: Copy): Outline {
  return outlineOf({ get: (key) => records.get(key)?.bytes });
}

/** Claims the stored world that the copy carries on from, or else a new one beside it. */
async function adopt(copy: Copy, isOwn: boolean): Promise<StoredWorld> {
  const outline = outlineOfCopy(copy);
  const name = tidyWorldName(copy.worldName) || NAMELESS;
  const stored = await claimWorld((entries) => entryForCopy(entries, outline, name), isOwn);
  const had = stored.entry.outline;
  // Another tab of this browser may have been the host, and saved more than it sent.
  const isStoredAhead = isOwn && had !== null && had.tick > outline.tick && supersedes(had, outline);
  if (!isStoredAhead) stored.replace([...copy.records.values()], 'replaced');
  return stored;
}

/** Keeps a guest's copy of the world, in memory and in storage. Returns the link to play over. */
export async function takeCustody(page: Page, admission: Admission): Promise<[GuestCustody, Link]> {
  const { content, inviteCode } = admission;
  const { tiles } = content.space.land;
  const tileKeys = tiles.map((name) => tileKey(content.address, name));
  const [land, offered] = await Promise.all([
    storedLand(inviteCode, tileKeys).catch(() => null),
    offeredSpace(page),
  ]);
  const isLandOnOffer = tiles.every((name) => offered.space.land.tiles.includes(name));
  const isWhole = (): boolean =>
    heardAt !== null && (isLandOnOffer || tileKeys.every((key) => copy.records.has(key)));
  const show = (text: string | null): void => page.ui.notify({ kind: 'trouble', topic: 'save', text });
  const unstored: SavedRecord[] = [];
  let heardAt: number | null = null;
  let stored: StoredWorld | null = null;
  let isStoring = true;
  let queue = Promise.resolve();

  async function store(): Promise<void> {
    if (!stored && isRunHere(await listWorlds(), outlineOfCopy(copy))) isStoring = false;
    if (!isStoring) return;
    stored ??= await adopt(copy, false);
    await stored.commit(unstored.splice(0));
    show(null);
  }

  const copy = keepCopy(admission.link, {
    strength: deviceStrength(),
    land,
    onBatch(batch) {
      heardAt = Date.now();
      if (!isWhole() || !isStoring) return;
      unstored.push(...batch);
      queue = queue.then(store).catch((error: unknown) => {
        if (error instanceof WorldTakenError) isStoring = false;
        else show(TROUBLES.copyNotSaved(messageOf(error)));
      });
    },
  });

  const custody: GuestCustody = {
    role: 'guest',
    get entry() {
      return stored?.entry ?? null;
    },
    records: () => (isWhole() ? [...copy.records.values()] : []),
    heirRank: () => (isWhole() && Date.now() - (heardAt ?? 0) < FRESH_MS ? copy.heir : null),
    async inherit() {
      heardAt = null;
      await queue;
      return adopt(copy, true);
    },
  };
  return [custody, copy.link];
}

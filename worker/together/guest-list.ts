import { MAX_BANNED } from '#common/protocol/together.ts';
import { KEYS } from '../records/format.ts';
import { amendGuestList, guestListIn } from '../records/shared-records.ts';
import { playersIn } from '../spaces/party.ts';
import type { Player, World } from '../world.ts';

const KICKED = 'The host has removed you from this world.';
const BANNED = 'The host has banned you from this world.';
export const LOCKED = 'The host has locked this world. Ask them to unlock it.';

function keyOf({ identity }: Player): string {
  return identity.split(' ')[0];
}

/** Why a key may not come in, if it may not. A locked world still admits those who have played in it. */
export function objectionTo(world: World, publicKey: string): string | null {
  const { isLocked, banned, kicked } = guestListIn(world.records);
  if (banned.some((entry) => entry.publicKey === publicKey)) return BANNED;
  if (!isLocked) return null;
  const hasPlayed = world.records.startingWith(KEYS.character(`${publicKey} `)).length > 0;
  return hasPlayed && !kicked.includes(publicKey) ? null : LOCKED;
}

export function welcomeBack(world: World, publicKey: string): void {
  const { kicked } = guestListIn(world.records);
  if (kicked.includes(publicKey))
    amendGuestList(world.records, { kicked: kicked.filter((key) => key !== publicKey) });
}

export function lock(world: World, isLocked: boolean): void {
  amendGuestList(world.records, { isLocked });
}

/** A ban takes every character of that key with it. The owner's own second tab is only sent away. */
export function expel(world: World, owner: Player, id: number, isBan: boolean): void {
  const guest = playersIn(world).find((player) => player.id === id && !player.isOwner && !player.hasLeft);
  if (!guest) return;
  const publicKey = keyOf(guest);
  const { banned, kicked } = guestListIn(world.records);
  if (publicKey === keyOf(owner)) guest.link.close(KICKED);
  else if (isBan) {
    amendGuestList(world.records, {
      banned: [...banned, { publicKey, name: guest.name }].slice(-MAX_BANNED),
    });
    for (const player of playersIn(world)) if (keyOf(player) === publicKey) player.link.close(BANNED);
  } else {
    amendGuestList(world.records, { kicked: [...new Set([...kicked, publicKey])].slice(-MAX_BANNED) });
    guest.link.close(KICKED);
  }
}

export function pardon(world: World, index: number): void {
  amendGuestList(world.records, { banned: guestListIn(world.records).banned.toSpliced(index, 1) });
}

import type { Piece } from '#common/building/piece.ts';
import { FULL, heldItem } from '#common/rules/actor.ts';
import { canEat, isRefusal } from '#common/rules/checks.ts';
import { SLOT_COUNT, withFewerAt, withMoved } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { canTend } from '#common/rules/tending.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';
import { noteDeed } from './goals.ts';
import { announce, changePieces } from './piece-store.ts';

export function tend(world: World, space: SpaceState, player: Player, fire: Piece): Refusal | null {
  const tending = canTend(space.content, player, fire, world.tick);
  if (isRefusal(tending)) return tending;
  applyGain(space, player, tending);
  changePieces(space, [tending.piece]);
  if (tending.gained.length === 0) announce(space, 'cook', fire);
  return null;
}

export function swingDoor(space: SpaceState, door: Piece): Refusal | null {
  if (!door.kind.door) return 'gone';
  changePieces(space, [{ ...door, isOpen: !door.isOpen }]);
  announce(space, 'door', door);
  return null;
}

/** Moves a stack within the pack and a chest, whose slots count on from the pack's. */
export function moveStack(
  space: SpaceState,
  player: Player,
  from: number,
  to: number,
  chest: Piece | null,
): Refusal | null {
  const stored = chest?.kind.storageSlots ? chest.stored : [];
  const all = [...player.slots, ...stored];
  if (Math.max(from, to) >= all.length) return 'gone';
  const moved = withMoved(all, from, to);
  player.slots = moved.slice(0, SLOT_COUNT);
  if (chest && Math.max(from, to) >= SLOT_COUNT)
    changePieces(space, [{ ...chest, stored: moved.slice(SLOT_COUNT) }]);
  return null;
}

export function eat(space: SpaceState, player: Player): Refusal | null {
  const item = heldItem(player);
  if (item?.use?.kind !== 'eat') return 'missing-items';
  const refusal = canEat(player);
  if (refusal) return refusal;

  player.slots = withFewerAt(player.slots, player.selectedSlot, 1);
  player.food = Math.min(FULL, player.food + item.use.food);
  player.health = Math.min(FULL, player.health + item.use.health);
  noteDeed(player, 'eat', item.id, 1);
  announce(space, 'eat', player.body);
  return null;
}

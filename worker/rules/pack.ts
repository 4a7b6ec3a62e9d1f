import { MAX_PIECES_PER_CELL, type Piece } from '#common/building/piece.ts';
import { cellAt } from '#common/grid.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { heldItem } from '#common/rules/actor.ts';
import { isRefusal, isWalledOff } from '#common/rules/checks.ts';
import { canCraft, canRepair, MAX_BATCHES } from '#common/rules/crafting.ts';
import {
  countOf,
  HOTBAR_SIZE,
  SLOT_COUNT,
  type Slots,
  totalled,
  withMoved,
} from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { chestsNear } from '#common/rules/supplies.ts';
import { stackInto, transfer, withSorted, withSplit } from '#common/rules/tidying.ts';
import type { Item } from '#common/space/content.ts';
import type { Player, SpaceState } from '../world.ts';
import { bundleKindOf, spill } from './bundles.ts';
import { applyGain, showGain } from './gain.ts';
import { noteDeed } from './goals.ts';
import { announce, changePieces, removePieces } from './piece-store.ts';

// What a player does with their pack and with chests. A chest's slots count on from the pack's.

const DROP_METRES = 1;
const DROP_HEIGHT_METRES = 0.5;

/** Sets both sides at once. */
function settle(space: SpaceState, player: Player, pack: Slots, chest: Piece | null, stored?: Slots): null {
  player.slots = [...pack];
  if (chest && stored) changePieces(space, [{ ...chest, stored }]);
  return null;
}

/** A newcomer who has made a spear should hold that, and not the stone that was left over. */
function takeInHand(player: Player, item: Item): void {
  const from = player.slots.findIndex((stack) => stack?.item === item);
  if (item.use && !heldItem(player)?.use) player.slots = withMoved(player.slots, from, player.selectedSlot);
}

export function craft(space: SpaceState, player: Player, index: number, batches: number): Refusal | null {
  const recipe = space.content.recipes.at(index);
  const made = recipe && batches <= MAX_BATCHES ? canCraft(space, player, recipe, batches) : 'gone';
  if (isRefusal(made)) return made;
  changePieces(space, made.chests);
  applyGain(space, player, made);
  for (const { item } of made.gained) takeInHand(player, item);
  return null;
}

export function repair(space: SpaceState, player: Player): Refusal | null {
  const repaired = canRepair(space, player);
  if (isRefusal(repaired)) return repaired;
  player.slots = repaired;
  noteDeed(player, 'repair', '', 1);
  announce(space, 'repair', player.body);
  return null;
}

export function moveStack(
  space: SpaceState,
  player: Player,
  { from, to }: { from: number; to: number },
  chest: Piece | null,
): Refusal | null {
  const all = [...player.slots, ...(chest?.stored ?? [])];
  if (Math.max(from, to) >= all.length) return 'gone';
  const moved = withMoved(all, from, to);
  const stored = Math.max(from, to) >= SLOT_COUNT ? moved.slice(SLOT_COUNT) : undefined;
  return settle(space, player, moved.slice(0, SLOT_COUNT), chest, stored);
}

export function splitStack(
  space: SpaceState,
  player: Player,
  slot: number,
  chest: Piece | null,
): Refusal | null {
  const isInChest = chest !== null && slot >= SLOT_COUNT;
  const split = isInChest ? withSplit(chest.stored, slot - SLOT_COUNT) : withSplit(player.slots, slot);
  if (!split) return 'no-room';
  return isInChest ? settle(space, player, player.slots, chest, split) : settle(space, player, split, null);
}

export function sendStack(space: SpaceState, player: Player, slot: number, chest: Piece): Refusal | null {
  if (slot < SLOT_COUNT) {
    const { from, to } = transfer(player.slots, chest.stored, (_, index) => index === slot);
    return to === chest.stored ? 'no-room' : settle(space, player, from, chest, to);
  }
  const { from, to } = transfer(chest.stored, player.slots, (_, index) => index === slot - SLOT_COUNT);
  return to === player.slots ? 'pack-full' : settle(space, player, to, chest, from);
}

/** The hotbar stays as the player laid it out. */
export function sortStacks(space: SpaceState, player: Player, chest: Piece | null): null {
  return settle(
    space,
    player,
    withSorted(player.slots, HOTBAR_SIZE),
    chest,
    withSorted(chest?.stored ?? [], 0),
  );
}

export function stow(space: SpaceState, player: Player): Refusal | null {
  const before = player.slots;
  for (const chest of chestsNear(space, player)) {
    const { from, to } = stackInto(player.slots, HOTBAR_SIZE, chest.stored);
    if (to === chest.stored) continue;
    settle(space, player, from, chest, to);
    announce(space, 'place', chest);
  }
  return player.slots === before ? 'nothing-to-stow' : null;
}

/** Takes all that fits. A bundle is gone once it is empty. What comes back this way counts towards no goal. */
export function takeAll(space: SpaceState, player: Player, piece: Piece): Refusal | null {
  const isBundle = piece.kind.role === 'bundle';
  if (!isBundle && !piece.kind.storageSlots) return 'gone';
  const { from, to } = transfer(piece.stored, player.slots);
  const held = totalled(piece.stored.filter((stack) => stack !== null));
  const taken = held.map(({ item, count }) => ({ item, count: count - countOf(from, item) }));
  settle(space, player, to, piece, from);
  showGain(
    space,
    player,
    taken.filter(({ count }) => count > 0),
  );
  if (from.some(Boolean)) return 'pack-full';
  if (isBundle) removePieces(space, player, [piece]);
  return null;
}

export function drop(space: SpaceState, player: Player, slot: number): Refusal | null {
  const stack = player.slots.at(slot);
  if (!stack) return 'gone';
  const { body, input } = player;
  const crowd = space.pieces.get(cellAt(space.land.grid, body.x, body.z))?.length ?? 0;
  if (!bundleKindOf(space) || crowd >= MAX_PIECES_PER_CELL) return 'no-room';
  const ahead = {
    x: body.x + forwardX(input.yaw) * DROP_METRES,
    y: body.y + DROP_HEIGHT_METRES,
    z: body.z + forwardZ(input.yaw) * DROP_METRES,
  };
  const at = isWalledOff(space, player, ahead) ? body : ahead;
  player.slots = player.slots.with(slot, null);
  spill(space, at, [stack]);
  announce(space, 'place', at);
  return null;
}

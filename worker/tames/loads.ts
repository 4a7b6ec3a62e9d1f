import { wornSlots } from '#common/rules/actor.ts';
import { HOTBAR_SIZE, type Slots, withAdded } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Stack } from '#common/space/content.ts';
import type { Player } from '../world.ts';
import type { Tame } from './tames.ts';

/** Moves each chosen stack that fits whole. `isLeft` says that some did not. */
function handOver(
  from: Slots,
  to: Slots,
  chosen: readonly number[],
): { from: Slots; to: Slots; isLeft: boolean } {
  const outcome = { from, to, isLeft: false };
  for (const slot of chosen) {
    const stack = from.at(slot);
    const fitted = stack && withAdded(outcome.to, stack);
    if (fitted) Object.assign(outcome, { from: outcome.from.with(slot, null), to: fitted });
    else if (stack) outcome.isLeft = true;
  }
  return outcome;
}

/** What piles up in a pack: all that stacks, but for the hotbar and what is worn. */
function bulkSlots(slots: Slots): number[] {
  const worn = wornSlots(slots);
  return [...slots.keys()].filter(
    (slot) => slot >= HOTBAR_SIZE && !worn.includes(slot) && (slots[slot]?.item.stackSize ?? 0) > 1,
  );
}

export function load(player: Player, tame: Tame, slot: number | null): Refusal | null {
  const { from, to, isLeft } = handOver(
    player.slots,
    tame.load,
    slot === null ? bulkSlots(player.slots) : [slot],
  );
  player.slots = from;
  tame.load = to;
  tame.revision++;
  return isLeft ? 'load-full' : null;
}

export function unload(player: Player, tame: Tame, slot: number | null): Refusal | null {
  const { from, to, isLeft } = handOver(
    tame.load,
    player.slots,
    slot === null ? [...tame.load.keys()] : [slot],
  );
  tame.load = from;
  player.slots = to;
  tame.revision++;
  return isLeft ? 'pack-full' : null;
}

/** False, with nothing changed, if it does not all fit. */
export function addToLoad(tame: Tame, stacks: readonly Stack[]): boolean {
  const fitted = withAdded(tame.load, ...stacks);
  if (!fitted) return false;
  tame.load = fitted;
  tame.revision++;
  return true;
}

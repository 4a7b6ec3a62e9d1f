import type { Item, Stack } from '../space/content.ts';
import { countOf, HOTBAR_SIZE, type Slots, withAdded, withFewerAt, withMoved } from './inventory.ts';

// Ways of moving things about. None makes or loses anything.

/** What is left on each side of a transfer. */
export interface Transfer {
  readonly from: Slots;
  readonly to: Slots;
}

function roomFor(slots: Slots, { item }: Stack): number {
  const room = (stack: Stack | null): number =>
    stack === null || stack.item === item ? Math.max(0, item.stackSize - (stack?.count ?? 0)) : 0;
  return slots.reduce((total, stack) => total + room(stack), 0);
}

/** Moves as much as fits of each chosen stack. */
export function transfer(
  source: Slots,
  target: Slots,
  isChosen: (stack: Stack, slot: number) => boolean = () => true,
): Transfer {
  let [from, to] = [source, target];
  for (const [slot, stack] of source.entries()) {
    const count = stack && isChosen(stack, slot) ? Math.min(stack.count, roomFor(to, stack)) : 0;
    const filled = stack && count > 0 && withAdded(to, { ...stack, count });
    if (!filled) continue;
    from = withFewerAt(from, slot, count);
    to = filled;
  }
  return { from, to };
}

/** Moves the stacks from `first` on to a chest that already holds their like. */
export function stackInto(pack: Slots, first: number, chest: Slots): Transfer {
  return transfer(
    pack,
    chest,
    ({ item }, slot) => slot >= first && item.stackSize > 1 && countOf(chest, item) > 0,
  );
}

/** Merges the stacks from `first` on, and puts them in the order of the space's list of items. */
export function withSorted(slots: Slots, first: number): Slots {
  const tail = slots.slice(first);
  const stacks = tail.filter((stack) => stack !== null).toSorted((a, b) => a.item.index - b.item.index);
  const sorted = withAdded(tail.fill(null), ...stacks);
  return sorted ? [...slots.slice(0, first), ...sorted] : slots;
}

/** Puts half of a stack in the next empty slot. Null if there is none, or nothing to halve. */
export function withSplit(slots: Slots, slot: number): Slots | null {
  const stack = slots.at(slot);
  const after = slots.indexOf(null, slot);
  const empty = after >= 0 ? after : slots.indexOf(null);
  if (!stack || stack.count < 2 || empty < 0) return null;
  const count = Math.floor(stack.count / 2);
  return withFewerAt(slots, slot, count).with(empty, { ...stack, count });
}

/** Swaps an item onto the hotbar for something that has no use there, unless that is in hand. */
export function withAtHand(slots: Slots, item: Item, selectedSlot: number): Slots {
  const from = slots.findIndex((stack) => stack?.item === item);
  const to = slots.findIndex(
    (stack, slot) => slot < HOTBAR_SIZE && slot !== selectedSlot && !stack?.item.use,
  );
  return from >= HOTBAR_SIZE && to >= 0 ? withMoved(slots, from, to) : slots;
}

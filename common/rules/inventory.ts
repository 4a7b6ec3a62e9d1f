import type { Item, Stack } from '../space/content.ts';

export const SLOT_COUNT = 30;
/** The first slots, from which an item can be held. */
export const HOTBAR_SIZE = 6;

/** Never changed in place: an action works out the whole new inventory first, so it cannot half happen. */
export type Slots = readonly (Stack | null)[];

export const EMPTY_SLOTS: Slots = Array.from({ length: SLOT_COUNT }, () => null);

export function countOf(slots: Slots, item: Item): number {
  return slots.reduce((total, stack) => total + (stack?.item === item ? stack.count : 0), 0);
}

/** One count for each item. */
export function totalled(stacks: readonly Stack[]): Stack[] {
  const totals = new Map<Item, number>();
  for (const { item, count } of stacks) totals.set(item, (totals.get(item) ?? 0) + count);
  return Array.from(totals, ([item, count]) => ({ item, count }));
}

/** Tops up stacks, then fills empty slots. Null if it does not all fit. */
export function withAdded(slots: Slots, ...added: readonly Stack[]): Slots | null {
  const result = [...slots];
  for (const addition of added) {
    const { item } = addition;
    let left = addition.count;
    while (left > 0) {
      const partial = result.findIndex((stack) => stack?.item === item && stack.count < item.stackSize);
      const slot = partial >= 0 ? partial : result.indexOf(null);
      if (slot < 0) return null;
      const held = result[slot]?.count ?? 0;
      const moved = Math.min(left, item.stackSize - held);
      result[slot] = { ...(result[slot] ?? addition), count: held + moved };
      left -= moved;
    }
  }
  return result;
}

export function withFewerAt(slots: Slots, slot: number, count: number): Slots {
  const stack = slots[slot];
  return slots.with(slot, stack && stack.count > count ? { ...stack, count: stack.count - count } : null);
}

/** Takes from the back of the pack first, to spare the hotbar. Null if there is not enough. */
export function withRemoved(slots: Slots, ...removed: readonly Stack[]): Slots | null {
  let result = slots;
  for (const { item, count } of removed) {
    let left = count;
    while (left > 0) {
      const slot = result.findLastIndex((stack) => stack?.item === item);
      if (slot < 0) return null;
      const taken = Math.min(left, result[slot]?.count ?? 0);
      result = withFewerAt(result, slot, taken);
      left -= taken;
    }
  }
  return result;
}

/** Merges like stacks as far as they fit, and swaps any others. */
export function withMoved(slots: Slots, from: number, to: number): Slots {
  const source = slots[from];
  const target = slots[to];
  if (from === to) return slots;
  const isLike = source && source.item === target?.item && source.item.stackSize > 1;
  if (!isLike) return slots.with(from, target).with(to, source);
  const moved = Math.max(0, Math.min(source.count, target.item.stackSize - target.count));
  return withFewerAt(slots, from, moved).with(to, { ...target, count: target.count + moved });
}

import type { Item, Stack } from '../space/content.ts';
import type { Slots } from './inventory.ts';

/** Nothing ever breaks. What is worn out does this share of its work until it is repaired. */
const WORN_OUT_KEENNESS = 0.5;

/** The blows that a tool lasts, or the sips in a flask. Null for a thing that use does not change. */
export function usesOf({ durability, use }: Item): number | null {
  return use?.kind === 'drink' ? use.sips : (durability ?? null);
}

/** From 1 when it is new or full, to 0. */
export function conditionOf({ item, used = 0 }: Stack): number {
  return Math.max(0, 1 - used / (usesOf(item) ?? Infinity));
}

/** What a weapon's damage, or a garment's armour, is multiplied by. */
export function keennessOf(stack: Stack | null): number {
  return stack?.item.durability && conditionOf(stack) === 0 ? WORN_OUT_KEENNESS : 1;
}

export function withUseSpent(slots: Slots, slot: number): Slots {
  const stack = slots[slot];
  if (!stack || usesOf(stack.item) === null || conditionOf(stack) === 0) return slots;
  return slots.with(slot, { ...stack, used: (stack.used ?? 0) + 1 });
}

/** Makes the chosen stacks as good as new. Null if they all were. */
export function withRenewed(slots: Slots, isChosen: (item: Item) => boolean): Slots | null {
  const renewed = slots.map((stack) =>
    stack?.used && isChosen(stack.item) ? { item: stack.item, count: stack.count } : stack,
  );
  return renewed.some((stack, slot) => stack !== slots[slot]) ? renewed : null;
}

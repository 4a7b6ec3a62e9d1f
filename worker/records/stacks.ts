import { type Slots, withAdded } from '#common/rules/inventory.ts';
import type { Content, Stack } from '#common/space/content.ts';
import type { SavedStack } from './format.ts';

export function packStacks(slots: Slots): SavedStack[] {
  return slots.flatMap((stack, slot) => (stack ? [{ slot, ...stack, item: stack.item.id }] : []));
}

/** Each stack goes back to its slot if it can, else anywhere that it fits, else it stays dormant. */
export function unpackStacks(
  saved: readonly SavedStack[],
  content: Content,
  slotCount: number,
): { slots: Slots; dormantStacks: SavedStack[] } {
  let slots: Slots = Array.from({ length: slotCount }, () => null);
  const dormantStacks: SavedStack[] = [];
  const displaced = new Map<SavedStack, Stack>();
  for (const stack of saved) {
    const { slot, count, used } = stack;
    const item = content.items.withId(stack.item);
    if (!item) dormantStacks.push(stack);
    else if (slots[slot] === null && count <= item.stackSize) slots = slots.with(slot, { item, count, used });
    else displaced.set(stack, { item, count, used });
  }
  for (const [stack, known] of displaced) {
    const fitted = withAdded(slots, known);
    if (fitted) slots = fitted;
    else dormantStacks.push(stack);
  }
  return { slots, dormantStacks };
}

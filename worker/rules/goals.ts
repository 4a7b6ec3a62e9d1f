import type { Content, Item } from '#common/space/content.ts';
import type { Deed } from '#common/space/goal.ts';
import type { Character } from '../world.ts';

export function noteDeed({ deeds }: Character, deed: Deed, item: Item, count: number): void {
  const key = `${deed} ${item.id}`;
  deeds[key] = (deeds[key] ?? 0) + count;
}

/** The first goal not yet done. Its index is the number of goals once all are. */
export function currentGoal(
  { deeds }: Character,
  { space, items }: Content,
): { index: number; done: number } {
  for (const [index, { deed, item, count }] of space.goals.entries()) {
    const done = deeds[`${deed} ${items.named(item).id}`] ?? 0;
    if (done < count) return { index, done };
  }
  return { index: space.goals.length, done: 0 };
}

import type { Content } from '#common/space/content.ts';
import type { Deed } from '#common/space/goal.ts';
import type { Character } from '../world.ts';

/** `subject` is the id of an item or a piece. */
export function noteDeed({ deeds }: Character, deed: Deed, subject: string, count: number): void {
  const key = `${deed} ${subject}`;
  deeds[key] = (deeds[key] ?? 0) + count;
}

/** The first goal not yet done. Its index is the number of goals once all are. */
export function currentGoal({ deeds }: Character, { goals }: Content): { index: number; done: number } {
  for (const [index, { deed, subject, count }] of goals.entries()) {
    const done = deeds[`${deed} ${subject}`] ?? 0;
    if (done < count) return { index, done };
  }
  return { index: goals.length, done: 0 };
}

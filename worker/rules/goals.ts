import type { Content, Goal } from '#common/space/content.ts';
import type { Deed } from '#common/space/goal.ts';
import type { Character } from '../world.ts';

/** `subject` is the id of an item, a piece or a species. An empty one stands for any. */
export function deedCount({ deeds }: Character, deed: Deed, subject: string): number {
  return deeds[`${deed} ${subject}`] ?? 0;
}

export function noteDeed(character: Character, deed: Deed, subject: string, count: number): void {
  for (const each of new Set([subject, '']))
    character.deeds[`${deed} ${each}`] = deedCount(character, deed, each) + count;
}

function skipKey({ deed, subject, count }: Goal): string {
  return `skip ${deed} ${subject} ${count}`;
}

function progressOn(character: Character, { deed, subject, alternatives }: Goal): number {
  return alternatives.reduce(
    (sum, other) => sum + deedCount(character, deed, other),
    deedCount(character, deed, subject),
  );
}

export function isGoalDone(character: Character, goal: Goal): boolean {
  return progressOn(character, goal) >= goal.count || skipKey(goal) in character.deeds;
}

/** The first goal not yet done. Its index is the number of goals once all are. */
export function currentGoal(character: Character, { goals }: Content): { index: number; done: number } {
  const index = goals.findIndex((goal) => !isGoalDone(character, goal));
  if (index < 0) return { index: goals.length, done: 0 };
  return { index, done: progressOn(character, goals[index]) };
}

/** For a step that a friend has done, or that the player has no wish to. */
export function skipGoal(character: Character, content: Content): void {
  const goal = content.goals.at(currentGoal(character, content).index);
  if (goal) character.deeds[skipKey(goal)] = 1;
}

import { supersedes } from '#common/saves/history.ts';
import type { Outline } from '#common/saves/outline.ts';
import type { WorldEntry } from './database.ts';
import { freeName, newEntry } from './worlds.ts';

/** Whether the host of a world is another tab of this browser, which is saving it already. */
export function isRunHere(entries: readonly WorldEntry[], { history }: Outline): boolean {
  return entries.some(({ ownOpening }) => ownOpening !== null && ownOpening === history.openings.at(-1)?.id);
}

/** Where a friend's copy goes: over a world that it carries on from, and never over one with play of its own. */
export function entryForCopy(entries: readonly WorldEntry[], copy: Outline, name: string): WorldEntry {
  const kin = entries
    .filter(
      ({ outline, deletedAt }) => deletedAt === null && outline?.history.lineage === copy.history.lineage,
    )
    .toSorted((a, b) => b.savedAt - a.savedAt);
  const earlier = kin.find(({ outline }) => outline && supersedes(copy, outline));
  return {
    ...(earlier ?? { ...newEntry(freeName(entries, name)), rival: kin.at(0)?.id ?? null }),
    isShared: true,
  };
}

/** The copy that went another way than this one, until the player has chosen between them. */
export function rivalOf(entries: readonly WorldEntry[], entry: WorldEntry): WorldEntry | undefined {
  const isRival = (other: WorldEntry): boolean => other.id === entry.rival || other.rival === entry.id;
  return entry.deletedAt === null
    ? entries.find((other) => other.deletedAt === null && isRival(other))
    : undefined;
}

import * as v from 'valibot';
import { readRecord, Whole, writeRecord } from '../records/format.ts';
import type { Records } from '../records/records.ts';
import type { SpaceState } from '../world.ts';
import { raiseSolids } from './gate.ts';

const keyOf = ({ content }: SpaceState): string => `space ${content.address} quest`;

const QuestRecord = v.object({
  /** By the id of each alpha's species. */
  lairs: v.record(
    v.string(),
    v.object({ health: Whole, healsAt: Whole, returnsAt: v.nullable(Whole), isKeySet: v.boolean() }),
  ),
  openedTick: v.nullable(Whole),
  gifted: v.array(v.string()),
  /** No raid begins before this tick. */
  raidsFrom: Whole,
});

/** What the record holds of alphas that the space no longer has is written back untouched. */
export function recordQuest(records: Records, space: SpaceState): void {
  const { lairs, openedTick, gifted, dormant } = space.quest;
  const known = lairs.map(
    ({ species, health, healsAt, returnsAt, isKeySet }) =>
      [species.id, { health, healsAt, returnsAt, isKeySet }] as const,
  );
  writeRecord(records, QuestRecord, keyOf(space), {
    lairs: Object.fromEntries([...dormant, ...known]),
    openedTick,
    gifted: [...gifted],
    raidsFrom: space.raids.from,
  });
}

export function readQuest(records: Records, space: SpaceState, tick: number): void {
  const { quest, raids } = space;
  const saved = readRecord(records, QuestRecord, keyOf(space));
  for (const [id, past] of Object.entries(saved?.lairs ?? {})) {
    const lair = quest.lairs.find(({ species }) => species.id === id);
    if (lair) Object.assign(lair, past);
    else quest.dormant.set(id, past);
  }
  for (const identity of saved?.gifted ?? []) quest.gifted.add(identity);
  quest.openedTick = saved?.openedTick ?? null;
  raids.from = saved?.raidsFrom ?? 0;
  raiseSolids(space, tick);
}

import * as v from 'valibot';
import { toTicks } from '../time.ts';

export const HISTORY_KEY = 'history';
const MAX_OPENINGS = 256;
/** A host that crashes has saved a little more than its heir was sent. So little makes no second world. */
const NEGLIGIBLE_TICKS = toTicks(20);

const Tick = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Name = v.pipe(v.string(), v.maxLength(32));

export const HistorySchema = v.object({
  /** The same in every friend's copy of a world. */
  lineage: Name,
  /** Each time that any device began to run it, oldest first. */
  openings: v.pipe(v.array(v.object({ id: Name, tick: Tick })), v.maxLength(MAX_OPENINGS)),
});
export type History = v.InferOutput<typeof HistorySchema>;

/** How far a copy has come, and by which way. */
export interface Progress {
  readonly history: History;
  readonly tick: number;
}

export function withOpening(history: History | undefined, id: string, tick: number): History {
  const openings = [...(history?.openings ?? []), { id, tick }].slice(-MAX_OPENINGS);
  return { lineage: history?.lineage ?? id, openings };
}

function endOfOpening({ history, tick }: Progress, id: string): number {
  const index = history.openings.findIndex((opening) => opening.id === id);
  return history.openings.at(index + 1)?.tick ?? tick;
}

/** The last tick that two copies have in common, or null if they have none. */
export function partingTick(first: Progress, second: Progress): number | null {
  const known = new Set(second.history.openings.map(({ id }) => id));
  const shared = first.history.openings.findLast(({ id }) => known.has(id));
  if (!shared || first.history.lineage !== second.history.lineage) return null;
  return Math.min(endOfOpening(first, shared.id), endOfOpening(second, shared.id));
}

/** Whether `later` holds all the play that `earlier` does, and so may take its place. */
export function supersedes(later: Progress, earlier: Progress): boolean {
  const parting = partingTick(later, earlier);
  return parting !== null && earlier.tick - parting <= NEGLIGIBLE_TICKS;
}

import * as v from 'valibot';
import type { Content, Species } from '#common/space/content.ts';
import type { Journal } from '../replica/camp-state.ts';

const RECORDS_KEY = 'fernwild.records';

const Tally = v.fallback(v.pipe(v.number(), v.finite(), v.minValue(0)), 0);
const Hunt = v.object({ title: v.string(), metres: Tally });

// Each field falls back alone, and what a later version has added is kept.
const RecordsSchema = v.looseObject({
  hoursAlive: Tally,
  biggestHunt: v.fallback(v.nullable(Hunt), null),
  slain: Tally,
  tamed: Tally,
  caught: Tally,
  built: Tally,
});

export const TALLIES = ['hoursAlive', 'slain', 'tamed', 'caught', 'built'] as const;

export type Feats = Record<(typeof TALLIES)[number], number> & {
  biggestHunt: v.InferOutput<typeof Hunt> | null;
};

/** A function, because the mere mention of `localStorage` throws where a browser blocks storage. */
type OpenStorage = () => Pick<Storage, 'getItem' | 'setItem'>;

/** From snout to tail, in whole metres. */
export function lengthOf({ figure, life: { body } }: Species): number {
  return Math.max(1, Math.round(figure ? 2 * figure.bounds.radius : body.front + body.back));
}

/** What a character has done in their world. */
export function featsOf({ species, hoursAlive, caught, built }: Journal, content: Content): Feats {
  const hunts = content.species.all
    .filter(({ index }) => species.at(index)?.slain)
    .map((each) => ({ title: each.title, metres: lengthOf(each) }));
  const total = (deed: 'slain' | 'tamed'): number => species.reduce((sum, entry) => sum + entry[deed], 0);
  const biggestHunt = hunts.toSorted((a, b) => b.metres - a.metres).at(0) ?? null;
  return { hoursAlive, biggestHunt, slain: total('slain'), tamed: total('tamed'), caught, built };
}

export function readRecords(openStorage: OpenStorage): Feats {
  try {
    return v.parse(RecordsSchema, JSON.parse(openStorage().getItem(RECORDS_KEY) ?? '{}'));
  } catch {
    return v.parse(RecordsSchema, {});
  }
}

/** Keeps whichever is better of each record. */
export function noteFeats(openStorage: OpenStorage, feats: Feats): void {
  const best = readRecords(openStorage);
  for (const tally of TALLIES) best[tally] = Math.max(best[tally], feats[tally]);
  if ((feats.biggestHunt?.metres ?? 0) > (best.biggestHunt?.metres ?? 0))
    best.biggestHunt = feats.biggestHunt;
  try {
    openStorage().setItem(RECORDS_KEY, JSON.stringify(best));
  } catch {
    // Storage is blocked or full. The world's own save still has these feats.
  }
}

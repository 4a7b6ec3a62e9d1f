import * as v from 'valibot';
import { TICKS_PER_DAY } from './time.ts';

/** One keyed part of a save. Saving, export and backups all read the same stream of these. */
export interface SavedRecord {
  readonly key: string;
  readonly bytes: Uint8Array;
}

/** The record that every save has. */
export const WORLD_KEY = 'world';

const ClockSchema = v.pipe(v.string(), v.parseJson(), v.object({ tick: v.number() }));

/** The day that a world has reached, from 1. A damaged world is still listed, so that opening it can say what is wrong. */
export function dayOfSave(worldRecord: Uint8Array): number {
  const clock = v.safeParse(ClockSchema, new TextDecoder().decode(worldRecord));
  return 1 + (clock.success ? Math.floor(clock.output.tick / TICKS_PER_DAY) : 0);
}

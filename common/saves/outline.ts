import * as v from 'valibot';
import { createInviteCode, INVITE_CODE_PATTERN } from '../protocol/invite-code.ts';
import {
  DamagedSaveError,
  jsonRecord,
  latestOf,
  NEWER_SAVE,
  SAVE_FORMAT,
  type SavedRecord,
  WORLD_KEY,
} from '../saved-record.ts';
import { TICKS_PER_DAY } from '../time.ts';
import { HISTORY_KEY, HistorySchema, type Progress, withOpening } from './history.ts';

const VersionSchema = v.object({ format: v.pipe(v.number(), v.integer()) });
const HeadSchema = v.looseObject({
  invite: v.pipe(v.string(), v.regex(INVITE_CODE_PATTERN)),
  tick: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

/** What can be told of a save without opening it. */
export interface Outline extends Progress {
  readonly invite: string;
}

export function parseRecord<Value>(
  schema: v.GenericSchema<unknown, Value>,
  key: string,
  bytes: Uint8Array | undefined,
): Value {
  if (!bytes) throw new DamagedSaveError(key, 'it is missing');
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(bytes));
  if (!result.success) throw new DamagedSaveError(key, result.issues[0].message);
  return result.output;
}

type Lookup = Pick<ReadonlyMap<string, Uint8Array>, 'get'>;

export function byKey(records: readonly SavedRecord[]): Map<string, Uint8Array> {
  return new Map(records.map(({ key, bytes }) => [key, bytes]));
}

/** Throws if the save is from a newer game, or its first records are damaged. */
export function outlineOf(records: Lookup): Outline {
  const head = records.get(WORLD_KEY);
  if (parseRecord(VersionSchema, WORLD_KEY, head).format > SAVE_FORMAT) throw new Error(NEWER_SAVE);
  const { invite, tick } = parseRecord(HeadSchema, WORLD_KEY, head);
  return { invite, tick, history: parseRecord(HistorySchema, HISTORY_KEY, records.get(HISTORY_KEY)) };
}

/** From 1. */
export function dayAt(tick: number): number {
  return 1 + Math.floor(tick / TICKS_PER_DAY);
}

/** The same state with an invite and a history of its own, so that no friend takes it for the original. */
export function asSeparateWorld(records: readonly SavedRecord[]): SavedRecord[] {
  const head = parseRecord(HeadSchema, WORLD_KEY, byKey(records).get(WORLD_KEY));
  return latestOf([
    ...records,
    jsonRecord(WORLD_KEY, { ...head, invite: createInviteCode() }),
    jsonRecord(HISTORY_KEY, withOpening(undefined, createInviteCode(), head.tick)),
  ]);
}

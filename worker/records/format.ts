import * as v from 'valibot';
import { tidyName } from '#common/protocol/greeting.ts';
import { INVITE_CODE_PATTERN } from '#common/protocol/invite-code.ts';
import { FULL } from '#common/rules/actor.ts';
import { HOTBAR_SIZE } from '#common/rules/inventory.ts';
import { DEFAULT_SETTINGS, WorldSettingsSchema } from '#common/rules/world-settings.ts';
import { CHARACTER_PREFIX, SAVE_FORMAT, tileKey, WORLD_KEY } from '#common/saved-record.ts';
import { parseRecord } from '#common/saves/outline.ts';
import { between, Count, Finite, listOf, Positive } from '#common/space/fields.ts';
import { LandSchema } from '#common/space/land.ts';
import { RangeSchema } from '#common/space/layout.ts';
import { FULL_SUPPORT, MAX_COOKING_SPOTS, MAX_STORAGE_SLOTS } from '#common/space/piece.ts';
import { SpawnsSchema } from '#common/space/place.ts';
import { WEATHERS } from '#common/weather.ts';
import type { Records } from './records.ts';

// The save format, which docs/saves.md describes. Content is named by id, never by its place in a list.

export { parseRecord, SAVE_FORMAT };

export const KEYS = {
  world: WORLD_KEY,
  character: (identity: string): string => CHARACTER_PREFIX + identity,
  section: (address: string): string => `space ${address} section`,
  cell: (address: string, cell: number | ''): string => `space ${address} cell ${cell}`,
  creatures: (address: string): string => `space ${address} creatures`,
  tile: tileKey,
};

/** Far past anything that play reaches, and well within what the simulation's 32-bit numbers hold. */
const MAX_WHOLE = 2 ** 31 - 1;
const MAX_METRES = 1e6;
const MAX_SCALE = 100;

export const Whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_WHOLE));
const Metres = between(-MAX_METRES, MAX_METRES);
const Points = v.pipe(Finite, v.minValue(0), v.maxValue(FULL));
const Id = v.string();
const placement = { x: Metres, y: Metres, z: Metres, yaw: between(-MAX_METRES, MAX_METRES) };

export const VersionRecord = v.object({ format: Whole });

export const WorldRecord = v.object({
  format: Whole,
  seed: v.pipe(v.number(), v.integer()),
  invite: v.pipe(v.string(), v.regex(INVITE_CODE_PATTERN)),
  tick: Whole,
  dayOffset: Whole,
  weather: v.picklist(WEATHERS),
  settings: v.optional(WorldSettingsSchema, () => ({ ...DEFAULT_SETTINGS })),
});

export const StackRecord = v.object({
  slot: v.pipe(Whole, v.ltValue(MAX_STORAGE_SLOTS)),
  item: Id,
  count: Count,
  used: v.optional(Whole),
});

const PointRecord = v.object({ x: Metres, y: Metres, z: Metres });

const VisitRecord = v.object({
  /** Null until they have been set down. */
  place: v.nullable(v.object(placement)),
  /** Where they wake, and where they can travel to. */
  bed: v.nullable(PointRecord),
  beds: v.optional(v.array(v.object({ x: Metres, z: Metres })), () => []),
  graves: v.array(PointRecord),
  /** The cells at which a run of explored cells begins or ends, in order. */
  explored: v.array(Whole),
});

export const CharacterRecord = v.object({
  name: v.pipe(v.string(), v.transform(tidyName)),
  /** The address of the space that it was last in. */
  space: v.optional(v.string()),
  /** By the address of each space. */
  visits: v.record(v.string(), VisitRecord),
  health: between(0, MAX_WHOLE),
  food: Points,
  water: v.optional(Points, FULL),
  warmth: v.optional(Points, FULL),
  meals: v.optional(v.array(v.object({ item: Id, secondsLeft: between(0, MAX_WHOLE) })), () => []),
  ticksAlive: v.optional(Whole, 0),
  stacks: v.array(StackRecord),
  selectedSlot: v.pipe(Whole, v.ltValue(HOTBAR_SIZE)),
  deeds: v.record(v.string(), Whole),
});

export const SectionRecord = v.object({
  land: LandSchema,
  spawns: SpawnsSchema,
  /** What the species numbers in the creatures record stand for. */
  species: v.array(Id),
  /** The author's ranges that the creatures were settled by. */
  ranges: v.optional(v.array(RangeSchema), []),
});

const PropRecord = v.object({ kind: Id, ...placement, scale: v.pipe(Positive, v.maxValue(MAX_SCALE)) });
const PieceRecord = v.object({
  kind: Id,
  ...placement,
  support: v.pipe(Whole, v.maxValue(FULL_SUPPORT)),
  damage: v.optional(Whole, 0),
  isOpen: v.boolean(),
  cooking: listOf(v.object({ item: Id, readyTick: Whole }), MAX_COOKING_SPOTS),
  stored: v.array(StackRecord),
  inscription: v.optional(v.string(), ''),
  /** For a grave: the identity of its character. */
  owner: v.nullable(v.string()),
});

export const CellRecord = v.object({
  cell: Whole,
  /** Null while the cell's props are still as they were scattered. */
  props: v.nullable(v.array(PropRecord)),
  /** When something was last taken, while the cell has yet to grow back. */
  takenAt: v.nullable(Whole),
  pieces: v.array(PieceRecord),
});

export type SavedStack = v.InferOutput<typeof StackRecord>;
export type SavedVisit = v.InferOutput<typeof VisitRecord>;
export type SavedCharacter = v.InferOutput<typeof CharacterRecord>;
export type SavedCell = v.InferOutput<typeof CellRecord>;

export function readRecord<Value>(
  records: Records,
  schema: v.GenericSchema<unknown, Value>,
  key: string,
): Value | undefined {
  const bytes = records.get(key);
  return bytes && parseRecord(schema, key, bytes);
}

export function writeRecord<Value>(
  records: Records,
  schema: v.GenericSchema<unknown, Value>,
  key: string,
  value: NoInfer<Value>,
): void {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  if (records.readsBack) parseRecord(schema, key, bytes);
  records.put(key, bytes);
}

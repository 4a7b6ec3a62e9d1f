import * as v from 'valibot';
import { WEATHERS } from '../weather.ts';
import { between, Count, Description, listOf, Name, Reference, Title } from './fields.ts';
import { PLACE } from './place.ts';

const MAX_VOLUME_METRES = 2000;

const Extent = between(0.1, MAX_VOLUME_METRES);
/** A box that stands on its place: its width, height and depth. */
const volume = { ...PLACE, size: v.strictTuple([Extent, Extent, Extent]) };

const TriggerSchema = v.variant('kind', [
  /** A run lasts from leaving the course's start until entering its finish, by way of all its checkpoints. */
  v.strictObject({ kind: v.literal('timer'), ...volume, course: Title, at: v.picklist(['start', 'finish']) }),
  v.strictObject({ kind: v.literal('checkpoint'), ...volume, course: v.optional(Title) }),
  /** To a spawn point. Without one, back to the last checkpoint. */
  v.strictObject({ kind: v.literal('teleport'), ...volume, to: v.optional(Name) }),
  /** Holds open the built door of that name. */
  v.strictObject({
    kind: v.literal('door'),
    ...volume,
    opens: Name,
    seconds: v.optional(between(0, 3600), 1),
  }),
  v.strictObject({ kind: v.literal('message'), ...volume, text: Description }),
]);

/** A building piece that belongs to the space. It needs no support, and nobody can take it down. */
const BuiltSchema = v.strictObject({
  piece: Name,
  ...PLACE,
  name: v.optional(Name),
  /** What is written on it: where a portal leads, or what a surface shows. */
  inscription: v.optional(Reference),
});

export const RangeSchema = v.strictObject({
  species: Name,
  x: PLACE.x,
  z: PLACE.z,
  radius: between(10, 500),
  count: v.pipe(Count, v.maxValue(1000)),
});

/** What stands in a space, and how it is played. */
export const LAYOUT = {
  /** On a visit nobody hungers, fights, gathers or builds, and creatures only graze and roam. */
  play: v.optional(v.picklist(['survival', 'visit']), 'survival'),
  /** What is given stays fixed. The rest follows the world's clock and weather. */
  sky: v.optional(
    v.strictObject({ hour: v.optional(between(0, 24)), weather: v.optional(v.picklist(WEATHERS)) }),
    {},
  ),
  built: v.optional(listOf(BuiltSchema, 4096), []),
  ranges: v.optional(listOf(RangeSchema, 256), []),
  triggers: v.optional(listOf(TriggerSchema, 512), []),
};

export type Trigger = v.InferOutput<typeof TriggerSchema>;
export type TriggerOf<Kind extends Trigger['kind']> = Extract<Trigger, { kind: Kind }>;
export type Built = v.InferOutput<typeof BuiltSchema>;
export type Range = v.InferOutput<typeof RangeSchema>;

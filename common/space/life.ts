import * as v from 'valibot';
import { Count, Finite, Fraction, ItemCounts, Name } from './fields.ts';

function between(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(Finite, v.minValue(low), v.maxValue(high));
}

/** Metres. No creature sees, hears or smells further. */
export const MAX_SENSE_RANGE = 64;
export const MAX_GROUP_SIZE = 24;
/** Metres from a creature's origin to any part of it. */
export const MAX_BODY_REACH = 16;

const Distance = between(0, MAX_SENSE_RANGE);
const Seconds = between(0, 3600);
const Hour = between(0, 24);
const Speed = between(0.25, 20);
const BodyLength = between(0.05, MAX_BODY_REACH);
const GroupSize = v.pipe(Count, v.maxValue(MAX_GROUP_SIZE));
/** Metres ahead of the creature's origin, and above the ground. */
const BodyPoint = v.tuple([between(-MAX_BODY_REACH, MAX_BODY_REACH), between(0, MAX_BODY_REACH)]);

const CapsuleSchema = v.object({
  from: BodyPoint,
  to: BodyPoint,
  radius: BodyLength,
  /** It multiplies the damage of a hit here: above 1 for a weak spot, and below for armour. */
  harm: v.optional(between(0.05, 10)),
});

const BodySchema = v.object({
  /** Its footprint: from `back` metres behind the origin to `front` ahead, and `radius` to each side. */
  front: BodyLength,
  back: BodyLength,
  radius: between(0.05, 4),
  height: BodyLength,
  /** What a weapon can hit. */
  capsules: v.pipe(v.array(CapsuleSchema), v.minLength(1), v.maxLength(12)),
});

const MotionSchema = v.object({
  walk: Speed,
  run: Speed,
  /** Degrees a second, at most. */
  turnRate: between(10, 720),
  /** How long a change of speed takes. */
  easeSeconds: between(0.1, 2),
  /** The steepest ground that it walks, in degrees. */
  slope: between(5, 70),
  /** The deepest water that it enters, in metres. */
  wade: between(0, MAX_BODY_REACH),
  /** Given only for a swimmer, which never leaves the water: how deep its belly rides. */
  draught: v.optional(between(0.1, 8)),
});

const SensesSchema = v.object({
  sight: Distance,
  /** The whole cone, in degrees. */
  fieldOfView: between(0, 360),
  /** The share of its sight that is left at night. */
  nightSight: Fraction,
  /** How far off it hears the loudest person. */
  hearing: Distance,
  /** How far off it smells a person who is straight upwind. */
  smell: Distance,
});

const AttackSchema = v.object({
  damage: Count,
  /** Metres around its head that a blow covers. */
  reach: between(0.1, 8),
  /** The highest footing that it reaches, in metres above its own. */
  height: BodyLength,
  /** Metres a second at which it closes in during the wind-up, and at which the blow throws a person. */
  lunge: between(0, 20),
  push: between(0, 20),
  /** The pause between one attack's end and the next. */
  restSeconds: Seconds,
});

const BehaviourSchema = v.variant('name', [
  v.object({ name: v.literal('avoid-fire'), distance: Distance }),
  v.object({ name: v.literal('retreat'), belowHealth: Fraction }),
  v.object({ name: v.literal('defend'), warnDistance: Distance, chargeDistance: Distance, seconds: Seconds }),
  v.object({
    name: v.literal('flee'),
    /** How close a person may come. With 0 it flees only from harm, its own or its herd's. */
    distance: Distance,
    /** Degrees by which each may veer from the herd's way. */
    scatter: between(0, 90),
    runSeconds: Seconds,
    restSeconds: Seconds,
  }),
  v.object({
    name: v.literal('hunt'),
    /** How close a person may come before it gives chase. */
    distance: Distance,
    seconds: Seconds,
    /** The height of the tallest creature that it preys on. */
    preyHeight: between(0, MAX_BODY_REACH),
    hungerSeconds: Seconds,
  }),
  v.object({
    name: v.literal('fly'),
    speed: between(2, 16),
    /** Metres above the land at which it cruises. */
    altitude: between(5, 100),
    /** It takes off from a person this close. */
    distance: Distance,
    airSeconds: Seconds,
    groundSeconds: Seconds,
  }),
  v.object({ name: v.literal('drink'), everySeconds: between(10, 3600) }),
  v.object({ name: v.literal('scavenge'), distance: Distance }),
  v.object({ name: v.literal('inspect'), distance: Distance, keep: Distance }),
  v.object({ name: v.literal('sleep'), from: Hour, to: Hour }),
  v.object({ name: v.literal('herd'), spacing: between(0.5, 20) }),
  v.object({ name: v.literal('graze'), share: Fraction }),
  v.object({ name: v.literal('roam') }),
]);

const RangeSchema = v.object({
  /** Its weight in the population, against the other species. */
  abundance: between(0, 1000),
  /** How well each biome suits it. It is not placed in the others, and one that no species lists is never entered. */
  biomes: v.pipe(v.record(Name, Fraction), v.maxEntries(64)),
  group: v.pipe(
    v.tuple([GroupSize, GroupSize]),
    v.check(([least, most]) => least <= most, 'The smaller size comes first'),
  ),
  /** Metres that it strays from its home. */
  radius: between(10, 500),
  /** Metres between the start and the edge of any range of this species. */
  startDistance: between(0, 4000),
  /** The biome of the dens that it also lives in. One that is in a den never comes out. */
  den: v.optional(Name),
  /** Its part in the scene that a newcomer first sees. */
  opening: v.nullable(v.picklist(['herd', 'prey', 'giant', 'flock'])),
});

/** How a species lives: all that the simulation knows of it. */
export const LifeSchema = v.object({
  health: Count,
  body: BodySchema,
  motion: MotionSchema,
  senses: SensesSchema,
  attack: v.nullable(AttackSchema),
  /** Most urgent first: the first that applies decides. */
  behaviours: v.pipe(v.array(BehaviourSchema), v.maxLength(16)),
  range: RangeSchema,
  /** The shape of its footprints, if it leaves any. */
  track: v.optional(v.picklist(['toes', 'pad'])),
  harvest: v.pipe(ItemCounts, v.maxEntries(16)),
  sounds: v.object({ call: Name, attack: Name, hurt: Name, die: Name, step: Name }),
});

export type Life = v.InferOutput<typeof LifeSchema>;
export type Attack = v.InferOutput<typeof AttackSchema>;
export type Behaviour = v.InferOutput<typeof BehaviourSchema>;
export type BehaviourNamed<Chosen extends Behaviour['name']> = Extract<Behaviour, { name: Chosen }>;

import * as v from 'valibot';
import { Count, Fraction, Name, Positive } from './fields.ts';

const Speed = v.pipe(Positive, v.maxValue(120));

/** What any hit may do besides its damage. */
const sting = {
  /** A creature sleeps once its torpor reaches its full health. */
  torpor: v.optional(Count),
  /** Armour does little against it. */
  crushes: v.optional(v.boolean()),
  /** It breaks no rock of a higher grade, and glances off such a hide. The lowest is 1. */
  grade: v.optional(Count),
  /** It holds still a creature that is no taller than `height`. */
  snares: v.optional(v.object({ seconds: v.pipe(Positive, v.maxValue(600)), height: Positive })),
};

const HarmSchema = v.object({ damage: Count, ...sting });

export const WeaponSchema = v.object({
  ...HarmSchema.entries,
  /** Metres from the body's centre. */
  reach: v.pipe(Positive, v.maxValue(6)),
  gesture: v.picklist(['thrust', 'punch', 'swing']),
  /** What it can fell or break, besides creatures. */
  tool: v.optional(v.picklist(['axe', 'pick'])),
});

export const BowSchema = v.object({
  /** The kind of ammunition that it takes. */
  ammunition: Name,
  /** Both at full draw. */
  damage: Count,
  speed: Speed,
  drawSeconds: v.pipe(Positive, v.maxValue(5)),
});

/** `harm` multiplies the bow's damage. */
export const AmmunitionSchema = v.object({ kind: Name, harm: v.pipe(Positive, v.maxValue(10)), ...sting });

/** A thing that is thrown lies where it falls, to be picked up again. */
export const ThrownSchema = v.object({ ...HarmSchema.entries, speed: Speed });

/** The best shield in the pack stops this share of a blow that is guarded against. */
export const ShieldSchema = v.object({ stops: Fraction });

/** A piece that strikes whatever creature steps within its radius, and then rests. */
export const TrapSchema = v.object({ ...HarmSchema.entries, restSeconds: v.pipe(Positive, v.maxValue(600)) });

export type Harm = v.InferOutput<typeof HarmSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Bow = v.InferOutput<typeof BowSchema>;

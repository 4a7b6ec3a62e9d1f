import * as v from 'valibot';
import { BuildSchema } from './build.ts';
import { Count, Finite, ItemCounts, Name, Positive, Title } from './fields.ts';

export const MAX_LOAD_SLOTS = 48;

/** What a tame is good for. docs/taming.md says what each does. */
const JOBS = ['haul', 'fell', 'mine', 'forage', 'fish', 'scout', 'fight', 'subdue'] as const;

const RidingSchema = v.object({
  /** The item that it must wear. */
  saddle: Name,
  /** The body that its rider then steers. */
  build: BuildSchema,
  /** Of the blow that it strikes on command. */
  damage: Count,
  seat: v.object({
    /** The bone that carries the saddle, and the saddle's place on the figure at rest. */
    bone: Name,
    ahead: Finite,
    up: Finite,
    /** Half the width and half the depth of the body under it. */
    girth: v.tuple([Positive, Positive]),
  }),
});

/** How a species is tamed, and what it does then. */
export const TamingSchema = v.object({
  /** One comes to a crouching person who holds its food. The other eats only while it is knocked out. */
  way: v.picklist(['win-over', 'knock-out']),
  /** The trust that one helping of each food wins. The first is the one that hints name. */
  foods: v.pipe(ItemCounts, v.minEntries(1), v.maxEntries(16)),
  /** The trust at which it is tame. */
  trust: Count,
  job: v.picklist(JOBS),
  /** What a fishing tame brings up. */
  catches: v.optional(Name),
  /** How many stacks it carries. */
  slots: v.pipe(Count, v.maxValue(MAX_LOAD_SLOTS)),
  /** What new tames are called, in turn. */
  names: v.pipe(v.array(Title), v.minLength(1), v.maxLength(32)),
  riding: v.optional(RidingSchema),
});

export type Taming = v.InferOutput<typeof TamingSchema>;
export type Riding = v.InferOutput<typeof RidingSchema>;
export type Job = Taming['job'];

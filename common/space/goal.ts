import * as v from 'valibot';
import { Count, Description, listOf, Name, Title } from './fields.ts';

export const MAX_GOALS = 256;
/** How long a species is watched before the field guide names it, and before it tells all. */
export const OBSERVED_SECONDS = { noticed: 2, studied: 15 } as const;

/** For each deed, the list that its subject is in. An alpha is known by the key that it holds. */
export const SUBJECTS = {
  gain: 'items',
  eat: 'items',
  catch: 'items',
  'slay-alpha': 'items',
  build: 'pieces',
  observe: 'species',
  study: 'species',
  slay: 'species',
  tame: 'species',
  ride: 'species',
  drink: null,
  repair: null,
  'open-gate': null,
} as const;

export type Deed = keyof typeof SUBJECTS;

/** What the compass points to: the nearest of some species or biomes, the nearest fresh water, or a place. */
const LeadSchema = v.variant('to', [
  v.object({ to: v.picklist(['species', 'biome']), names: listOf(Name, 16) }),
  v.object({ to: v.literal('place'), name: Name }),
  v.object({ to: v.literal('fresh-water') }),
]);

/** A step that teaches by doing. A player is shown the first one that they have not done. */
export const GoalSchema = v.object({
  /** Its page in the journal. */
  chapter: v.optional(Title),
  text: Description,
  /** Where to go, or how. */
  hint: v.optional(Description),
  lead: v.optional(LeadSchema),
  /** The control that it shows. */
  action: v.picklist(['interact', 'use', 'inventory', 'invite', 'build', 'map', 'crouch']),
  deed: v.picklist(Object.keys(SUBJECTS) as Deed[]),
  /** Without this, any subject counts. */
  what: v.optional(Name),
  /** Other subjects that count too. */
  or: v.optional(listOf(Name, 16)),
  count: Count,
});

export type GoalSpec = v.InferOutput<typeof GoalSchema>;
export type Lead = v.InferOutput<typeof LeadSchema>;

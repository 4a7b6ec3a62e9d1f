import * as v from 'valibot';
import { WeaponSchema } from './arms.ts';
import { BuildSchema } from './build.ts';
import { Description, FileName, listOf, Name, Title } from './fields.ts';
import { FigureSchema } from './figure.ts';
import { GoalSchema, MAX_GOALS } from './goal.ts';
import { ImportSchema, StoodSchema } from './import.ts';
import { ItemSchema, RecipeSchema } from './item.ts';
import { LandSchema } from './land.ts';
import { LAYOUT } from './layout.ts';
import { LifeSchema } from './life.ts';
import { MAX_IMPORTS, MAX_PLACED, MAX_POPULATION } from './limits.ts';
import { ModelSchema } from './model.ts';
import { PieceSchema } from './piece.ts';
import { SpawnsSchema } from './place.ts';
import { PropSchema } from './prop.ts';
import { QuestSchema, RaidSchema } from './quest.ts';
import { SoundBankSchema } from './sound.ts';
import { TamingSchema } from './taming.ts';

export const SPACE_FORMAT = 1;

const SpeciesSchema = v.pipe(
  v.object({
    name: Name,
    title: Title,
    life: LifeSchema,
    figure: v.optional(FigureSchema),
    /** One of the space's `imports`, in place of a figure. */
    model: v.optional(Name),
    taming: v.optional(TamingSchema),
  }),
  v.check(({ figure, model }) => !figure !== !model, 'Give it either a figure or a model'),
);

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What one space can lend to another. */
export const CONTENT = {
  hunter: v.object({ build: BuildSchema, fists: WeaponSchema, figure: FigureSchema }),
  species: listOf(SpeciesSchema, 64),
  props: listOf(PropSchema, 128),
  items: listOf(ItemSchema, 1024),
  recipes: listOf(RecipeSchema, 1024),
  pieces: listOf(PieceSchema, 256),
  models: v.pipe(v.record(Name, ModelSchema), v.maxEntries(256)),
  sounds: listOf(SoundBankSchema, 64),
  imports: v.optional(listOf(ImportSchema, MAX_IMPORTS), []),
};

/** What belongs to one space alone. */
export const OWN = {
  format: v.literal(SPACE_FORMAT, 'It was made for another version of the game'),
  title: Title,
  description: v.optional(Description),
  /** Shown in the portals that lead here. */
  picture: v.optional(FileName),
  land: LandSchema,
  /** A world keeps the land that it first found. Otherwise it takes the author's changes until it builds there. */
  lasting: v.optional(v.boolean(), false),
  spawns: SpawnsSchema,
  /** How many creatures a new world starts with, besides those of the ranges. */
  population: v.optional(v.pipe(Whole, v.maxValue(MAX_POPULATION)), 0),
  goals: v.optional(listOf(GoalSchema, MAX_GOALS), []),
  quest: v.optional(QuestSchema),
  raids: v.optional(listOf(RaidSchema, 32)),
  ...LAYOUT,
};

/** Each list's entries up to these counts, and after any earlier lender's, came from this address. */
const LenderSchema = v.object({
  address: v.string(),
  species: Whole,
  props: Whole,
  items: Whole,
  pieces: Whole,
});

export const PackSchema = v.object({ ...CONTENT, lenders: v.optional(listOf(LenderSchema, 8), []) });

const SpaceSchema = v.object({
  ...OWN,
  ...PackSchema.entries,
  stood: v.optional(listOf(StoodSchema, MAX_PLACED), []),
});

/** A whole space, as the engine runs it and a host sends it. */
export type Space = v.InferOutput<typeof SpaceSchema>;
export type Pack = v.InferOutput<typeof PackSchema>;
export type SpeciesSpec = v.InferOutput<typeof SpeciesSchema>;

/** Throws an error that names the space, the field and what is wrong with it. */
export function parseAs<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: string,
  address: string,
): Value {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const isStranger = issue.type === 'strict_object' && issue.expected === 'never';
  const cause = isStranger ? 'There is no such field' : issue.message;
  throw new Error(`${address} is not a valid space. ${field ? `${field}: ` : ''}${cause}.`);
}

export function parseSpace(json: string, address: string): Space {
  return parseAs(SpaceSchema, json, address);
}

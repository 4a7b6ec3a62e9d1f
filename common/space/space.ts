import * as v from 'valibot';
import { BuildSchema } from './build.ts';
import { Finite, Name, Title } from './fields.ts';
import { FigureSchema } from './figure.ts';
import { GoalSchema } from './goal.ts';
import { ItemSchema, RecipeSchema, WeaponSchema } from './item.ts';
import { LandSchema } from './land.ts';
import { LifeSchema } from './life.ts';
import { MAX_POPULATION } from './limits.ts';
import { ModelSchema } from './model.ts';
import { PieceSchema } from './piece.ts';
import { PropSchema } from './prop.ts';
import { SoundBankSchema } from './sound.ts';

export const SPACE_FORMAT = 1;

function listOf<Entry extends v.GenericSchema>(
  entry: Entry,
  limit: number,
): v.GenericSchema<v.InferInput<Entry>[], v.InferOutput<Entry>[]> {
  return v.pipe(v.array(entry), v.maxLength(limit));
}

const SpeciesSchema = v.object({ name: Name, title: Title, life: LifeSchema, figure: FigureSchema });

export const SpawnsSchema = v.pipe(
  v.record(Name, v.object({ x: Finite, z: Finite, yaw: Finite })),
  v.check((spawns) => 'start' in spawns, 'There must be a spawn point named "start"'),
);

const SpaceSchema = v.object({
  format: v.literal(SPACE_FORMAT, 'It was made for another version of the game'),
  title: Title,
  land: LandSchema,
  spawns: SpawnsSchema,
  /** How many creatures a new world starts with. */
  population: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_POPULATION)),
  hunter: v.object({ build: BuildSchema, fists: WeaponSchema, figure: FigureSchema }),
  species: listOf(SpeciesSchema, 64),
  props: listOf(PropSchema, 64),
  items: listOf(ItemSchema, 1024),
  recipes: listOf(RecipeSchema, 1024),
  pieces: listOf(PieceSchema, 256),
  goals: listOf(GoalSchema, 256),
  models: v.pipe(v.record(Name, ModelSchema), v.maxEntries(256)),
  sounds: listOf(SoundBankSchema, 64),
});

/** The contents of a space.json. */
export type Space = v.InferOutput<typeof SpaceSchema>;
export type SpeciesSpec = v.InferOutput<typeof SpeciesSchema>;

/** Throws an error that names the space, the field and what is wrong with it. */
export function parseSpace(json: string, address: string): Space {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), SpaceSchema), json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw new Error(`${address} is not a valid space. ${field ? `${field}: ` : ''}${issue.message}.`);
}

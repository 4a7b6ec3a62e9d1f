import * as v from 'valibot';
import { AmmunitionSchema, BowSchema, ShieldSchema, ThrownSchema, WeaponSchema } from './arms.ts';
import {
  Count,
  Description,
  FileName,
  Fraction,
  ItemCounts,
  Name,
  NonNegative,
  Positive,
  Title,
} from './fields.ts';

const MAX_MEAL_POINTS = 100;

/** A flame, by its height on the model and its size against a campfire's. */
export const FlameSchema = v.object({ height: NonNegative, size: v.pipe(Positive, v.maxValue(4)) });

/** What a good meal adds while it lasts: points of health, per cent of stamina, and degrees. */
const MealSchema = v.object({
  health: v.pipe(NonNegative, v.maxValue(MAX_MEAL_POINTS)),
  stamina: v.pipe(NonNegative, v.maxValue(MAX_MEAL_POINTS)),
  warmth: v.optional(NonNegative),
  minutes: v.pipe(Positive, v.maxValue(600)),
});

/** A catch that names a bait takes one from the pack. `weight` is how likely it is, against the others. */
const CatchSchema = v.object({
  item: Name,
  water: v.picklist(['fresh', 'sea']),
  weight: Positive,
  bait: v.optional(Name),
});

/** What one of an item becomes when it is left at a station. The first of `into` is the one shown there. */
const TurningSchema = v.object({ at: Name, into: ItemCounts, seconds: Positive });

const UseSchema = v.variant('kind', [
  v.object({ kind: v.literal('attack'), weapon: WeaponSchema }),
  v.object({ kind: v.literal('shoot'), bow: BowSchema }),
  /** Points out of 100. */
  v.object({
    kind: v.literal('eat'),
    food: NonNegative,
    health: NonNegative,
    water: v.optional(NonNegative),
    meal: v.optional(MealSchema),
  }),
  v.object({ kind: v.literal('drink'), sips: Count }),
  v.object({ kind: v.literal('fish'), catches: v.pipe(v.array(CatchSchema), v.maxLength(32)) }),
  v.object({ kind: v.literal('place'), piece: Name }),
  v.object({ kind: v.literal('build') }),
]);

export const ItemSchema = v.object({
  name: Name,
  title: Title,
  description: Description,
  icon: FileName,
  stackSize: Count,
  /** How it shows in the hand. */
  held: v.optional(v.object({ model: Name, grip: v.picklist(['pole', 'thing', 'tool', 'bow']) })),
  /** Played when it is gathered or made. */
  sound: Name,
  /** Without a use, its holder fights bare-handed. */
  use: v.optional(UseSchema),
  thrown: v.optional(ThrownSchema),
  ammunition: v.optional(AmmunitionSchema),
  shield: v.optional(ShieldSchema),
  /** How many uses wear it out. */
  durability: v.optional(Count),
  turns: v.optional(v.pipe(v.array(TurningSchema), v.maxLength(8))),
  /** It burns while it is held. */
  flame: v.optional(FlameSchema),
  /** The best one carried for each part is worn. It turns aside a share of each blow, and adds degrees. */
  worn: v.optional(
    v.object({
      on: v.picklist(['head', 'body', 'legs', 'back']),
      armour: Fraction,
      warmth: v.optional(NonNegative),
    }),
  ),
});

export const RecipeSchema = v.object({
  makes: Name,
  count: Count,
  costs: ItemCounts,
  /** A piece that must be near. */
  station: v.optional(Name),
  /** Its page on the crafting screen. */
  group: v.optional(Title),
});

export type MealSpec = v.InferOutput<typeof MealSchema>;
export type Catch = v.InferOutput<typeof CatchSchema>;
export type Turning = v.InferOutput<typeof TurningSchema>;
export type ItemSpec = v.InferOutput<typeof ItemSchema>;
export type RecipeSpec = v.InferOutput<typeof RecipeSchema>;
/** An item as it is written in assets/, where its icon is the drawing of the same name. */
export type ItemSource = Omit<ItemSpec, 'icon'>;

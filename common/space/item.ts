import * as v from 'valibot';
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

export const WeaponSchema = v.object({
  damage: Count,
  /** Metres from the body's centre. */
  reach: v.pipe(Positive, v.maxValue(6)),
  gesture: v.picklist(['thrust', 'punch', 'swing']),
  /** What it can fell or break, besides creatures. */
  tool: v.optional(v.picklist(['axe', 'pick'])),
});

const BowSchema = v.object({
  ammunition: Name,
  /** Both at full draw. */
  damage: Count,
  speed: v.pipe(Positive, v.maxValue(120)),
  drawSeconds: v.pipe(Positive, v.maxValue(5)),
});

/** A flame, by its height on the model and its size against a campfire's. */
export const FlameSchema = v.object({ height: NonNegative, size: v.pipe(Positive, v.maxValue(4)) });

const UseSchema = v.variant('kind', [
  v.object({ kind: v.literal('attack'), weapon: WeaponSchema }),
  v.object({ kind: v.literal('shoot'), bow: BowSchema }),
  /** Points out of 100. */
  v.object({ kind: v.literal('eat'), food: NonNegative, health: NonNegative }),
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
  cooks: v.optional(v.object({ into: Name, seconds: Positive })),
  /** It burns while it is held. */
  flame: v.optional(FlameSchema),
  /** It is worn while it is carried, and turns aside this share of each blow. */
  worn: v.optional(v.object({ on: v.picklist(['head', 'body']), armour: Fraction })),
});

export const RecipeSchema = v.object({
  makes: Name,
  count: Count,
  costs: ItemCounts,
  /** A piece that must be near. */
  station: v.optional(Name),
});

export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Bow = v.InferOutput<typeof BowSchema>;
export type ItemSpec = v.InferOutput<typeof ItemSchema>;
export type RecipeSpec = v.InferOutput<typeof RecipeSchema>;
/** An item as it is written in assets/, where its icon is the drawing of the same name. */
export type ItemSource = Omit<ItemSpec, 'icon'>;

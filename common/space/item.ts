import * as v from 'valibot';
import { Count, Description, FileName, ItemCounts, Name, NonNegative, Positive, Title } from './fields.ts';

export const WeaponSchema = v.object({
  damage: Positive,
  /** Metres from the body's centre. */
  reach: v.pipe(Positive, v.maxValue(6)),
  gesture: v.picklist(['thrust', 'punch']),
});

const UseSchema = v.variant('kind', [
  v.object({ kind: v.literal('attack'), weapon: WeaponSchema }),
  /** Points out of 100. */
  v.object({ kind: v.literal('eat'), food: NonNegative, health: NonNegative }),
  v.object({ kind: v.literal('place'), piece: Name }),
]);

export const ItemSchema = v.object({
  name: Name,
  title: Title,
  description: Description,
  icon: FileName,
  stackSize: Count,
  /** How it shows in the hand. */
  held: v.optional(v.object({ model: Name, grip: v.picklist(['pole', 'thing']) })),
  /** Played when it is gathered or made. */
  sound: Name,
  /** Without a use, its holder fights bare-handed. */
  use: v.optional(UseSchema),
  cooks: v.optional(v.object({ into: Name, seconds: Positive })),
});

export const RecipeSchema = v.object({ makes: Name, count: Count, costs: ItemCounts });

export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type ItemSpec = v.InferOutput<typeof ItemSchema>;
export type RecipeSpec = v.InferOutput<typeof RecipeSchema>;
/** An item as it is written in assets/, where its icon is the drawing of the same name. */
export type ItemSource = Omit<ItemSpec, 'icon'>;

import * as v from 'valibot';
import { Finite, Name, Positive, Title } from './fields.ts';

export const MAX_COOKING_SPOTS = 8;

/** Something that players build. */
export const PieceSchema = v.object({
  name: Name,
  title: Title,
  model: Name,
  /** The ground that it needs, in metres from its centre. */
  radius: v.pipe(Positive, v.maxValue(8)),
  fire: v.optional(
    v.object({
      /** Where each piece of food is gripped, as [x, y, z] on the model. It lies from there towards -x. */
      cookingSpots: v.pipe(v.array(v.tuple([Finite, Finite, Finite])), v.maxLength(MAX_COOKING_SPOTS)),
    }),
  ),
});

export type PieceSpec = v.InferOutput<typeof PieceSchema>;

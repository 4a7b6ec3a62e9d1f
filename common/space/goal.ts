import * as v from 'valibot';
import { Count, Description, Name } from './fields.ts';

/** A step that teaches by doing. A player is shown the first one that they have not done. */
export const GoalSchema = v.object({
  text: Description,
  /** The control that the hint shows. */
  action: v.picklist(['interact', 'use', 'inventory', 'invite']),
  deed: v.picklist(['gain', 'build', 'eat']),
  /** The piece to build, or else the item. */
  what: Name,
  count: Count,
});

export type GoalSpec = v.InferOutput<typeof GoalSchema>;
export type Deed = GoalSpec['deed'];

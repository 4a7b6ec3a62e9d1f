import type { Prompt } from '../ui/play-view.ts';
import type { Offer } from './focus.ts';

/** Food may stay in the hand for minutes, so its prompt shows only at first. */
const FOOD_PROMPT_SECONDS = 5;

/** The one prompt to show, of what could be touched and what the thing in hand could do. */
export function choosePrompt(
  touchable: Offer | null,
  usable: Offer | null,
  heldSeconds: number,
): Prompt | null {
  const spoken = touchable?.isUnspoken ? null : touchable;
  const isFood = usable?.verb === 'eat' || usable?.verb === 'drink';
  if (!usable || (isFood && heldSeconds > FOOD_PROMPT_SECONDS)) return spoken;
  // An angler stands where there is always water to drink, and a bite does not wait.
  const isAngling = (usable.verb === 'reel' || usable.verb === 'cast') && !usable.refusal;
  const isBuilding = usable.verb === 'build' || usable.verb === 'place';
  return !spoken || spoken.refusal || isAngling || (isBuilding && spoken.isAside) ? usable : spoken;
}

import { element, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayView, RecipeView } from '../play-view.ts';
import type { LivePart } from '../ui-context.ts';
import { costItems } from '../widgets.ts';

/** What the pinned recipe still needs, in view while the player gathers. */
export function createPinnedRecipe(view: PlayView): LivePart {
  const card = element('div', 'goal pinned');
  const show = whenChanged((recipe: RecipeView | undefined) => {
    card.hidden = !recipe;
    if (!recipe) return;
    card.classList.toggle(
      'complete',
      recipe.costs.every(({ have, count }) => have >= count),
    );
    card.replaceChildren(
      element('p', 'goal-heading', [glyph('pin'), recipe.makes.item.title]),
      element('div', 'costs', costItems(recipe.costs)),
    );
  });
  return {
    element: card,
    refresh: () => show(view.pinnedRecipe === null ? undefined : view.recipes[view.pinnedRecipe]),
  };
}

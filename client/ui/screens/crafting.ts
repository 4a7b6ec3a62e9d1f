import type { Navigation } from '../../input/action.ts';
import { element, whenChanged } from '../dom.ts';
import { focusOn } from '../focus.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import { createTabs } from '../tabs.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { itemIcon } from '../widgets.ts';
import { createRecipeCard } from './recipe-card.ts';

export interface Crafting extends LivePart {
  /** Lays the recipes out afresh. Returns the button that makes the likeliest one, if it can be made. */
  enter(): HTMLElement | undefined;
  navigate(navigation: Navigation): boolean;
}

/** A page of pictures for each group of recipes, and a card for the chosen one. */
export function createCrafting(ui: UiContext, view: PlayView, commands: PlayCommands): Crafting {
  const tabs = createTabs(ui);
  const card = createRecipeCard(view, commands);
  const tiles = view.recipes.map((_, index) => createTile(index));
  let chosen = 0;

  function choose(index: number): void {
    tiles[chosen].setAttribute('aria-pressed', 'false');
    tiles[index].setAttribute('aria-pressed', 'true');
    chosen = index;
    card.show(index);
  }

  function createTile(index: number): HTMLElement {
    const { item } = view.recipes[index].makes;
    const picture = element('span', 'slot-picture', [itemIcon(item)]);
    const tile = element('button', 'slot', [picture], {
      type: 'button',
      title: item.title,
      'aria-pressed': false,
    });
    tile.addEventListener('focus', () => choose(index));
    tile.addEventListener('click', (event) => {
      choose(index);
      // A key or a pad goes straight on to the button, and not by way of other recipes.
      if (event.detail === 0) focusOn(card.craft);
    });
    return tile;
  }

  const showRecipes = whenChanged((recipes: PlayView['recipes']) => {
    for (const [index, { makes, refusal }] of recipes.entries()) {
      tiles[index].classList.toggle('ready', refusal === null);
      tiles[index].setAttribute('aria-label', CAMP_TEXT.crafting.recipe(makes.item.title, refusal === null));
    }
    if (recipes.length > 0) card.show(chosen);
  });

  /** What is asked for comes first, then what can be made, then what lacks only materials. */
  function urgencyOf(index: number): number {
    const { refusal } = view.recipes[index];
    const isAskedFor = index === view.wantedRecipe || index === view.pinnedRecipe;
    return [isAskedFor, refusal === null, refusal !== 'no-station', true].indexOf(true);
  }

  return {
    element: element('div', 'crafting', [...tabs.elements, card.element]),
    refresh: () => showRecipes(view.recipes),
    // The order holds while the screen is open, so that nothing moves from under a finger.
    enter() {
      const order = [...view.recipes.keys()].toSorted((a, b) => urgencyOf(a) - urgencyOf(b));
      const groups = new Set(view.recipes.flatMap(({ group }) => group ?? []));
      const pages = Array.from(groups, (title) => ({
        title,
        rows: tiles.filter((_, index) => view.recipes[index].group === title),
      }));
      tabs.setPages(
        [{ title: CAMP_TEXT.crafting.all, rows: order.map((index) => tiles[index]) }, ...pages],
        0,
      );
      if (order.length === 0) return undefined;
      choose(order[0]);
      return view.recipes[chosen].refusal === null ? card.craft : undefined;
    },
    navigate: (navigation) => tabs.navigate(navigation),
  };
}

import { element, pulse, whenChanged } from '../dom.ts';

import type { PlayCommands, PlayView, RecipeView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart } from '../ui-context.ts';
import { button, costItems, itemIcon } from '../widgets.ts';

export interface Crafting extends LivePart {
  /** The button of the first recipe that can be made. */
  firstReady(): HTMLElement | undefined;
}

interface RecipeRow {
  element: HTMLElement;
  craft: HTMLElement;
  show(recipe: RecipeView): void;
}

function whyNot({ refusal, costs, station }: RecipeView): string | null {
  if (refusal === null) return null;
  if (refusal === 'no-station' && station !== null) return TEXT.inventory.needsStation(station);
  const shortages = costs
    .filter(({ have, count }) => have < count)
    .map(({ item, have, count }) => TEXT.inventory.shortage(count - have, item.title));
  return shortages.length > 0 ? TEXT.inventory.needs(shortages) : TEXT.refusals[refusal];
}

function createRow(view: PlayView, commands: PlayCommands, index: number): RecipeRow {
  const picture = element('div', 'recipe-picture');
  const title = element('strong');
  const costs = element('div', 'costs');
  const note = element('p', 'recipe-note', [], { id: `recipe-note-${index}` });
  // Not `disabled`: a pad or a screen reader must still reach it, to learn what is missing.
  const craft = button('button primary', [TEXT.inventory.craft], () => {
    if (view.recipes[index].refusal === null) {
      commands.craft(index);
      pulse(picture);
    } else pulse(note);
  });
  craft.setAttribute('aria-describedby', note.id);
  return {
    element: element('li', 'recipe', [picture, element('div', 'recipe-text', [title, costs]), craft, note]),
    craft,
    show(recipe) {
      const { item, count } = recipe.makes;
      picture.replaceChildren(itemIcon(item));
      title.replaceChildren(
        TEXT.inventory.stack(item.title, count),
        ' ',
        element('small', '', [recipe.station ?? '']),
      );
      costs.replaceChildren(...costItems(recipe.costs));
      note.textContent = whyNot(recipe) ?? item.description;
      note.classList.toggle('refused', recipe.refusal !== null);
      craft.setAttribute('aria-label', TEXT.inventory.craftItem(item.title));
      craft.setAttribute('aria-disabled', String(recipe.refusal !== null));
    },
  };
}

export function createCrafting(view: PlayView, commands: PlayCommands): Crafting {
  const list = element('ul', 'recipes scrolls');
  const rows: RecipeRow[] = [];

  // Rows are kept and refilled, so that crafting does not take the focus off its button.
  const showRecipes = whenChanged((recipes: PlayView['recipes']) => {
    for (const row of rows.splice(recipes.length)) row.element.remove();
    recipes.forEach((recipe, index) => {
      if (index === rows.length) {
        rows.push(createRow(view, commands, index));
        list.append(rows[index].element);
      }
      rows[index].show(recipe);
    });
  });

  return {
    element: element('div', 'crafting', [element('h3', '', [TEXT.inventory.crafting]), list]),
    refresh: () => showRecipes(view.recipes),
    firstReady: () => rows.find((_, index) => view.recipes[index].refusal === null)?.craft,
  };
}

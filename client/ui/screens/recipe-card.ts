import { element, pulse } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayCommands, PlayView, RecipeView } from '../play-view.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import { TEXT } from '../text.ts';
import { button, costItems, itemIcon } from '../widgets.ts';

/** One recipe in full, with the buttons that make it. */
export interface RecipeCard {
  readonly element: HTMLElement;
  readonly craft: HTMLElement;
  /** By index into `recipes`. */
  show(index: number): void;
}

function whyNot({ refusal, costs, station }: RecipeView): string | null {
  if (refusal === null) return null;
  if (refusal === 'no-station' && station !== null) return TEXT.inventory.needsStation(station);
  const shortages = costs
    .filter(({ have, count }) => have < count)
    .map(({ item, have, count }) => TEXT.inventory.shortage(count - have, item.title));
  return refusal === 'missing-items' ? TEXT.inventory.needs(shortages) : TEXT.refusals[refusal];
}

function iconButton(name: 'minus' | 'plus' | 'pin', label: string, onPress: () => void): HTMLElement {
  const node = button('button square', [glyph(name)], onPress);
  node.setAttribute('aria-label', label);
  node.title = label;
  return node;
}

export function createRecipeCard(view: PlayView, commands: PlayCommands): RecipeCard {
  const words = CAMP_TEXT.crafting;
  const picture = element('div', 'recipe-picture');
  const title = element('strong');
  const facts = element('p', 'facts');
  const about = element('p', 'recipe-note recipe-about');
  const costs = element('div', 'costs');
  const note = element('p', 'recipe-note refused', [], { id: 'recipe-note' });
  let shown = 0;
  let batches = 1;

  // Not `disabled`: a pad or a screen reader must still reach it, to learn what is missing.
  const craft = button('button primary', [TEXT.inventory.craft], () => {
    const isReady = view.recipes[shown].refusal === null;
    if (isReady) commands.craft(shown, batches);
    pulse(isReady ? picture : note);
  });
  craft.setAttribute('aria-describedby', note.id);
  // One step down from a single batch is as many as can be made.
  const fewer = iconButton('minus', words.fewer, () => draw(batches > 1 ? batches - 1 : Infinity));
  const more = iconButton('plus', words.more, () => draw(batches + 1));
  const most = button('button square', [words.most], () => draw(Infinity));
  const pin = iconButton('pin', words.pin, () => {
    const isPinning = view.pinnedRecipe !== shown;
    commands.pinRecipe(isPinning ? shown : null);
    pin.setAttribute('aria-pressed', String(isPinning));
  });

  function draw(wantedBatches: number): void {
    const recipe = view.recipes[shown];
    const { item, count } = recipe.makes;
    batches = Math.max(1, Math.min(wantedBatches, recipe.mostBatches));
    picture.replaceChildren(itemIcon(item));
    title.textContent = TEXT.inventory.stack(item.title, count * batches);
    facts.textContent = [...item.facts, ...(recipe.station ? [words.at(recipe.station)] : [])].join(' · ');
    about.textContent = item.description;
    costs.replaceChildren(
      ...costItems(recipe.costs.map((cost) => ({ ...cost, count: cost.count * batches }))),
    );
    note.textContent = whyNot(recipe);
    pin.setAttribute('aria-pressed', String(view.pinnedRecipe === shown));
    craft.setAttribute('aria-label', TEXT.inventory.craftItem(item.title));
    craft.setAttribute('aria-disabled', String(recipe.refusal !== null));
  }

  return {
    element: element('div', 'recipe', [
      element('div', 'recipe-top', [picture, element('div', '', [title, facts])]),
      about,
      costs,
      note,
      element('div', 'recipe-buttons', [craft, fewer, more, most, pin]),
    ]),
    craft,
    show(index) {
      const kept = index === shown ? batches : 1;
      shown = index;
      draw(kept);
    },
  };
}

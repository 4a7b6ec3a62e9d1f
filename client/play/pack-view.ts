import { type Piece, piecesNear } from '#common/building/piece.ts';
import { ARM_REACH, heldItem, wornSlots } from '#common/rules/actor.ts';
import { canCraft } from '#common/rules/crafting.ts';
import { countOf, type Slots } from '#common/rules/inventory.ts';
import type { PieceKind, Recipe, Stack } from '#common/space/content.ts';
import { fileUrl, type Page } from '../page.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { CostView, ItemView, PieceView, PlayView, RecipeView, StackView } from '../ui/play-view.ts';
import { refusalIn } from './focus.ts';
import type { Hands } from './hands.ts';

/** A chest stays open a little beyond where it can be opened from. */
const OPEN_CHEST_METRES = ARM_REACH + 1;

type PackParts = Pick<PlayView, 'slots' | 'wornSlots' | 'recipes' | 'container' | 'building'>;

/** The interface's view of what the player has and can make. Its arrays are new only when they have changed. */
export interface PackView {
  viewOf(stack: Stack): StackView;
  current(): PackParts;
}

/** Computes again only when one of the inputs is a different one. */
function remembering<Inputs extends readonly unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | null = null;
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

export function createPackView(page: Page, known: KnownWorld, hands: Hands): PackView {
  const { content, self, terrain } = known;

  function iconUrlOf(fileName: string): string {
    const url = fileUrl(page, content.address, fileName);
    page.gate.approve(url);
    return url.href;
  }

  const items = content.items.all.map(
    ({ name, title, description, icon, use }): ItemView => ({
      name,
      title,
      description,
      iconUrl: iconUrlOf(icon),
      use: use?.kind ?? 'attack',
    }),
  );
  const viewOf = ({ item, count }: Stack): StackView => ({ item: items[item.index], count });
  const viewSlots = (slots: Slots): (StackView | null)[] => slots.map((stack) => stack && viewOf(stack));
  const viewCost = (cost: Stack): CostView => ({ ...viewOf(cost), have: countOf(self.slots, cost.item) });
  const viewRecipe = (recipe: Recipe): RecipeView => ({
    makes: viewOf(recipe.makes),
    costs: recipe.costs.map(viewCost),
    station: recipe.station?.title ?? null,
    refusal: refusalIn(canCraft(known, self, recipe)),
  });
  const viewPiece = ({ title, menu, price }: PieceKind): PieceView => ({
    title,
    group: menu?.group ?? '',
    iconUrl: menu ? iconUrlOf(menu.icon) : '',
    costs: price.map(viewCost),
  });

  const stationRecipes = [...new Map(content.recipes.map((recipe) => [recipe.station, recipe])).values()];
  const pack = remembering((slots: Slots) => ({ slots: viewSlots(slots), wornSlots: wornSlots(slots) }));
  const recipes = remembering((_slots: Slots, _stationsNear: string) => content.recipes.map(viewRecipe));
  const pieces = remembering((_slots: Slots) => hands.buildable.map(viewPiece));
  const container = remembering((chest: Piece) => ({
    title: chest.kind.title,
    slots: viewSlots(chest.stored),
  }));

  function openChest(): Piece | undefined {
    if (hands.container === null) return undefined;
    const near = piecesNear(known.pieces, terrain.land.grid, self.body.x, self.body.z, OPEN_CHEST_METRES);
    const chest = near.find(({ id }) => id === hands.container && self.health > 0);
    hands.container = chest?.id ?? null;
    return chest;
  }

  return {
    viewOf,
    current() {
      const chest = openChest();
      const stationsNear = stationRecipes
        .map((recipe) => canCraft(known, self, recipe) !== 'no-station')
        .join();
      const isBuilding = heldItem(self)?.use?.kind === 'build';
      return {
        ...pack(self.slots),
        recipes: recipes(self.slots, stationsNear),
        container: chest ? container(chest) : null,
        building: isBuilding ? { pieces: pieces(self.slots), chosen: hands.chosenPiece } : null,
      };
    },
  };
}

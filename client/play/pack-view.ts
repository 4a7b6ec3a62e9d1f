import { type Piece, piecesNear } from '#common/building/piece.ts';
import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { heldItem, wornSlots } from '#common/rules/actor.ts';
import { reachTo } from '#common/rules/checks.ts';
import type { Meal } from '#common/rules/condition.ts';
import { canCraft, MAX_BATCHES, stationsNear } from '#common/rules/crafting.ts';
import { countOf, type Slots } from '#common/rules/inventory.ts';
import { chestsNear } from '#common/rules/supplies.ts';
import { conditionOf, usesOf } from '#common/rules/wear.ts';
import { isCreative } from '#common/rules/world-settings.ts';
import type { PieceKind, Recipe, Stack } from '#common/space/content.ts';
import { fileUrl, type Page } from '../page.ts';
import type { KnownWorld } from '../replica/state.ts';
import type { BedView, CampView } from '../ui/camp-view.ts';
import type { CostView, ItemView, PieceView, PlayView, RecipeView, StackView } from '../ui/play-view.ts';
import { viewBody } from './body-view.ts';
import { refusalIn } from './focus.ts';
import type { Hands } from './hands.ts';
import { factsOf } from './item-facts.ts';

/** A piece stays open a little beyond where it can be opened from. */
const LINGERING_METRES = 1;

type PackParts = CampView & Pick<PlayView, 'slots' | 'wornSlots' | 'recipes' | 'container' | 'building'>;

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
    if (last?.inputs.length !== inputs.length || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

function viewBeds({ markers, content, terrain }: KnownWorld, here: Piece): BedView[] {
  return markers
    .filter((marker) => marker.kind === 'bed' && groundDistance(marker, here) > 0)
    .map(({ x, z }) => ({
      x,
      z,
      place: content.space.land.biomes.at(terrain.land.biomeAt(x, z))?.title ?? '',
      distance: groundDistance({ x, z }, here),
      bearing: yawTowards(x - here.x, z - here.z),
    }));
}

export function createPackView(page: Page, known: KnownWorld, hands: Hands): PackView {
  const { content, self, terrain } = known;

  function iconUrlOf(fileName: string): string {
    const url = fileUrl(page, content.address, fileName);
    page.gate.approve(url);
    return url.href;
  }

  const items = content.items.all.map(
    (item): ItemView => ({
      name: item.name,
      title: item.title,
      description: item.description,
      facts: factsOf(content, item),
      iconUrl: iconUrlOf(item.icon),
      stackSize: item.stackSize,
      use: item.use?.kind ?? 'attack',
    }),
  );
  const viewOf = (stack: Stack): StackView => ({
    item: items[stack.item.index],
    count: stack.count,
    condition: usesOf(stack.item) === null ? undefined : conditionOf(stack),
  });
  const viewSlots = (slots: Slots): (StackView | null)[] => slots.map((stack) => stack && viewOf(stack));
  const viewCosts = (costs: readonly Stack[], supplies: Slots): CostView[] =>
    isCreative(known.settings)
      ? []
      : costs.map((cost) => ({ ...viewOf(cost), have: countOf(supplies, cost.item) }));

  function viewRecipe(recipe: Recipe, supplies: Slots): RecipeView {
    const { item, count } = recipe.makes;
    const costs = viewCosts(recipe.costs, supplies);
    const affordable = costs.map((cost) => cost.have / cost.count);
    return {
      makes: viewOf(recipe.makes),
      costs,
      group: recipe.group,
      station: recipe.station?.title ?? null,
      mostBatches: Math.floor(Math.min(MAX_BATCHES, item.stackSize / count, ...affordable)),
      refusal: refusalIn(canCraft(known, self, recipe)),
    };
  }

  const viewPiece = ({ title, menu, price }: PieceKind, supplies: Slots): PieceView => ({
    title,
    group: menu?.group ?? '',
    iconUrl: menu ? iconUrlOf(menu.icon) : '',
    costs: viewCosts(price, supplies),
  });

  const stationKinds = [...new Set(content.recipes.flatMap(({ station }) => station ?? []))];
  const pack = remembering((slots: Slots) => ({
    slots: viewSlots(slots),
    wornSlots: wornSlots(slots),
    needsRepair: slots.some((stack) => stack?.item.durability && stack.used),
  }));
  const supplies = remembering((_settings: unknown, ...stores: Slots[]) => stores.flat());
  const recipes = remembering((stock: Slots, _stationsNear: string) =>
    content.recipes.map((recipe) => viewRecipe(recipe, stock)),
  );
  const pieces = remembering((stock: Slots) => hands.buildable.map((kind) => viewPiece(kind, stock)));
  const container = remembering((chest: Piece) => ({
    title: chest.kind.title,
    slots: viewSlots(chest.stored),
  }));
  const meals = remembering((eaten: readonly Meal[]) =>
    eaten.map(({ item, secondsLeft }) => ({ item: items[item.index], minutes: Math.ceil(secondsLeft / 60) })),
  );
  const wantedRecipe = remembering((goalIndex: number) => {
    const goal = content.goals.at(goalIndex);
    const index = content.recipes.findIndex(({ makes }) => makes.item.id === goal?.subject);
    return goal?.action === 'inventory' && index >= 0 ? index : null;
  });
  const wantedPiece = remembering((goalIndex: number) => {
    const index = hands.buildable.findIndex(({ id }) => id === content.goals.at(goalIndex)?.subject);
    return index >= 0 ? index : null;
  });
  const goalCosts = remembering((goalIndex: number, stock: Slots) => {
    const recipe = wantedRecipe(goalIndex);
    if (recipe !== null) return viewCosts(content.recipes[recipe].costs, stock);
    const piece = wantedPiece(goalIndex);
    return piece === null ? [] : viewCosts(hands.buildable[piece].price, stock);
  });

  /** Keeps the opened piece up to date, and closes it once it is gone or left behind. */
  function followOpened(): Piece | null {
    if (!hands.opened) return null;
    const near = piecesNear(
      known.pieces,
      terrain.land.grid,
      self.body.x,
      self.body.z,
      reachTo(hands.opened) + LINGERING_METRES,
    );
    hands.opened = near.find(({ id }) => id === hands.opened?.id && self.health > 0) ?? null;
    return hands.opened;
  }

  return {
    viewOf,
    current() {
      const opened = followOpened();
      const chests = chestsNear(known, self).toSorted((a, b) => a.id - b.id);
      const stock = supplies(known.settings, self.slots, ...chests.map(({ stored }) => stored));
      const stations = stationsNear(known, self);
      const isBuilding = heldItem(self)?.use?.kind === 'build';
      return {
        ...pack(self.slots),
        recipes: recipes(stock, stationKinds.map((kind) => stations.has(kind)).join()),
        container: opened?.kind.storageSlots ? container(opened) : null,
        isAtStation: opened !== null && stationKinds.includes(opened.kind),
        beds: opened?.kind.role === 'bed' ? viewBeds(known, opened) : null,
        building: isBuilding ? { pieces: pieces(stock), chosen: hands.chosenPiece } : null,
        body: viewBody(self, meals(self.condition.meals)),
        world: known.settings,
        pinnedRecipe: hands.pinnedRecipe,
        wantedRecipe: wantedRecipe(self.goal.index),
        wantedPiece: wantedPiece(self.goal.index),
        goalCosts: goalCosts(self.goal.index, stock),
        hasChestsNear: chests.length > 0,
      };
    },
  };
}

import { piecesNear } from '../building/piece.ts';
import type { Item, PieceKind, Recipe, Stack } from '../space/content.ts';
import type { Actor } from './actor.ts';
import { canGain, type Gain, isRefusal, type RuleView } from './checks.ts';
import type { Slots } from './inventory.ts';
import type { Refusal } from './refusal.ts';
import { type Payment, pay } from './supplies.ts';
import { withRenewed } from './wear.ts';
import { isCreative } from './world-settings.ts';

const STATION_METRES = 8;
export const MAX_BATCHES = 99;

/** The kinds of piece that are near enough to work at. */
export function stationsNear(
  { pieces, terrain, content, settings }: RuleView,
  { body }: Actor,
): Set<PieceKind> {
  if (isCreative(settings)) return new Set(content.pieces.all);
  return new Set(
    piecesNear(pieces, terrain.land.grid, body.x, body.z, STATION_METRES).map(({ kind }) => kind),
  );
}

/** Every batch is made, or none is. */
export function canCraft(
  view: RuleView,
  actor: Actor,
  recipe: Recipe,
  batches = 1,
): (Gain & Payment) | Refusal {
  if (recipe.station && !stationsNear(view, actor).has(recipe.station)) return 'no-station';
  const multiplied = ({ item, count }: Stack): Stack => ({ item, count: count * batches });
  const payment = pay(view, actor, recipe.costs.map(multiplied));
  if (!payment) return 'missing-items';
  const gain = canGain(payment.slots, [multiplied(recipe.makes)]);
  return isRefusal(gain) ? gain : { ...gain, chests: payment.chests };
}

/** Repair is free, wherever the thing could be made. What no recipe makes can be repaired anywhere. */
export function canRepair(view: RuleView, actor: Actor): Slots | Refusal {
  const isWearing = ({ durability }: Item): boolean => durability !== undefined;
  if (!withRenewed(actor.slots, isWearing)) return 'nothing-to-repair';
  const stations = stationsNear(view, actor);
  const isRepairable = (item: Item): boolean => {
    const station = view.content.recipes.find(({ makes }) => makes.item === item)?.station;
    return isWearing(item) && (!station || stations.has(station));
  };
  return withRenewed(actor.slots, isRepairable) ?? 'no-station';
}

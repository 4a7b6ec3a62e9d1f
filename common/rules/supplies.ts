import { type Piece, piecesNear } from '../building/piece.ts';
import { groundDistance } from '../math/point.ts';
import type { Stack } from '../space/content.ts';
import type { Actor } from './actor.ts';
import type { RuleView } from './checks.ts';
import { countOf, type Slots, withRemoved } from './inventory.ts';
import { isCreative } from './world-settings.ts';

/** Chests this near count as part of the pack, for crafting, building and stowing. */
const CHEST_METRES = 12;

/** What is left after paying. `chests` has only those that gave something. */
export interface Payment {
  readonly slots: Slots;
  readonly chests: readonly Piece[];
}

/** Nearest first. */
export function chestsNear({ pieces, terrain }: RuleView, { body }: Actor): Piece[] {
  return piecesNear(pieces, terrain.land.grid, body.x, body.z, CHEST_METRES)
    .filter(({ kind }) => kind.storageSlots)
    .toSorted((a, b) => groundDistance(a, body) - groundDistance(b, body));
}

/** Takes what it can of `owed` from some slots, and says what is still owed. */
function drawFrom(slots: Slots, owed: readonly Stack[]): { slots: Slots; owed: Stack[] } {
  const taken = owed.map(({ item, count }) => ({ item, count: Math.min(count, countOf(slots, item)) }));
  const rest = owed.map(({ item, count }, index) => ({ item, count: count - taken[index].count }));
  return { slots: withRemoved(slots, ...taken) ?? slots, owed: rest.filter(({ count }) => count > 0) };
}

/** Pays from the pack, and then from the chests nearby. Null if all of them together lack something. */
export function pay(view: RuleView, actor: Actor, costs: readonly Stack[]): Payment | null {
  if (isCreative(view.settings)) return { slots: actor.slots, chests: [] };
  const pack = drawFrom(actor.slots, costs);
  const chests: Piece[] = [];
  let { owed } = pack;
  for (const chest of owed.length > 0 ? chestsNear(view, actor) : []) {
    const drawn = drawFrom(chest.stored, owed);
    if (drawn.slots !== chest.stored) chests.push({ ...chest, stored: drawn.slots });
    owed = drawn.owed;
  }
  return owed.length === 0 ? { slots: pack.slots, chests } : null;
}

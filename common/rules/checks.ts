import { createContact, findContact, landNormalAt } from '../collision/queries.ts';
import type { Terrain } from '../collision/terrain.ts';
import { cellAt } from '../grid.ts';
import { groundDistance, type GroundPoint } from '../math/point.ts';
import type { PropView } from '../props/prop.ts';
import type { Content, Item, PieceKind, Recipe, Stack } from '../space/content.ts';
import { toTicks } from '../time.ts';
import { type Actor, ARM_REACH, FULL, isWithin } from './actor.ts';
import { type Slots, withAdded, withFewerAt, withRemoved } from './inventory.ts';
import { MAX_PIECES_PER_CELL, type Piece, type PieceMap, piecesNear } from './piece.ts';
import type { Refusal } from './refusal.ts';

// Each check returns why not, or else what would come of the action. The host applies that; the player previews it.

export const PLACING_REACH = 4.5;
const MIN_PLACING_NORMAL_Y = 0.88;
const MAX_PIECE_RADIUS = 8;
const TOO_FULL_TO_EAT = FULL - 2;

/** What the world and the replica both provide. */
export interface RuleView {
  readonly content: Content;
  readonly terrain: Terrain;
  readonly props: PropView;
  readonly pieces: PieceMap;
}

export interface Gain {
  readonly slots: Slots;
  readonly gained: readonly Stack[];
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'string';
}

export function canGain(slots: Slots, gained: readonly Stack[]): Gain | Refusal {
  const result = withAdded(slots, ...gained);
  return result ? { slots: result, gained } : 'pack-full';
}

export function canCraft(actor: Actor, recipe: Recipe): Gain | Refusal {
  const paid = withRemoved(actor.slots, ...recipe.costs);
  return paid ? canGain(paid, [recipe.makes]) : 'missing-items';
}

export function canPickUp(
  view: RuleView,
  actor: Actor,
  cell: number,
  index: number,
  slack = 0,
): Gain | Refusal {
  const prop = view.props.propsIn(cell).at(index);
  const pickup = prop && view.content.props.all[prop.kind].pickup;
  if (!pickup) return 'gone';
  if (!isWithin(actor, prop, ARM_REACH + slack)) return 'too-far';
  return canGain(actor.slots, [{ item: view.content.items.named(pickup.item), count: pickup.count }]);
}

export function canEat(actor: Actor): Refusal | null {
  return actor.food > TOO_FULL_TO_EAT && actor.health >= FULL ? 'not-hungry' : null;
}

export function canPlace(
  { terrain, pieces }: RuleView,
  actor: Actor,
  kind: PieceKind,
  { x, z, yaw }: GroundPoint & { yaw: number },
): Piece | Refusal {
  const { land } = terrain;
  const piece: Piece = { kind, x, y: land.heightAt(x, z), z, yaw, cooking: [] };
  if (!isWithin(actor, piece, PLACING_REACH)) return 'too-far';
  if (land.waterAt(x, z) > piece.y) return 'in-water';
  if (landNormalAt(land, x, z, { x: 0, y: 1, z: 0 }).y < MIN_PLACING_NORMAL_Y) return 'too-steep';

  const centre = { x, y: piece.y + kind.radius / 2, z };
  const isCrowded =
    findContact(terrain.solidsNear(x, z, kind.radius), centre, kind.radius, createContact()) ||
    (pieces.get(cellAt(land.grid, x, z))?.length ?? 0) >= MAX_PIECES_PER_CELL ||
    piecesNear(pieces, land.grid, x, z, kind.radius + MAX_PIECE_RADIUS).some(
      (other) => groundDistance(other, piece) < other.kind.radius + kind.radius,
    );
  return isCrowded ? 'no-room' : piece;
}

export interface Tending extends Gain {
  readonly piece: Piece;
}

/** Takes whatever is done off a fire. With nothing done, it hangs up one more raw thing. */
export function canTend(content: Content, actor: Actor, piece: Piece, tick: number): Tending | Refusal {
  const done = piece.cooking.filter(({ readyTick }) => readyTick <= tick);
  if (done.length > 0) {
    const cooked = done.map(({ item }) => ({ item: cookedFrom(content, item), count: 1 }));
    const gain = canGain(actor.slots, cooked);
    const cooking = piece.cooking.filter((entry) => !done.includes(entry));
    return isRefusal(gain) ? gain : { ...gain, piece: { ...piece, cooking } };
  }

  if (piece.cooking.length >= (piece.kind.fire?.cookingSpots.length ?? 0)) return 'fire-full';
  const isRaw = (stack: Stack | null): boolean => stack?.item.cooks !== undefined;
  const slot = isRaw(actor.slots[actor.selectedSlot]) ? actor.selectedSlot : actor.slots.findIndex(isRaw);
  const item = actor.slots[slot]?.item;
  if (!item?.cooks) return 'nothing-to-cook';
  const cooking = [...piece.cooking, { item, readyTick: tick + toTicks(item.cooks.seconds) }];
  return { slots: withFewerAt(actor.slots, slot, 1), gained: [], piece: { ...piece, cooking } };
}

export function cookedFrom(content: Content, item: Item): Item {
  return item.cooks ? content.items.named(item.cooks.into) : item;
}

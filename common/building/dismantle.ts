import { distance, groundDistance } from '../math/point.ts';
import { type Actor, heldItem } from '../rules/actor.ts';
import { canGain, type Gain, isRefusal, type RuleView } from '../rules/checks.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Item } from '../space/content.ts';
import { BUILDING_REACH } from './can-build.ts';
import { type Piece, piecesNear } from './piece.ts';
import { MAX_SUPPORT_METRES, supportsOf } from './support.ts';

export interface Dismantling extends Gain {
  /** The piece, and all that falls with it. */
  readonly removed: readonly Piece[];
}

/** The support of each structure that a change at `place` can affect, if `without` were gone. */
export function supportsAround(view: RuleView, place: Piece, without: Piece | null): [Piece, number][] {
  const { land } = view.terrain;
  // Whatever could hold up a piece within reach of the change is within twice that reach.
  const region = piecesNear(view.pieces, land.grid, place.x, place.z, 2 * MAX_SUPPORT_METRES);
  const supports = supportsOf(
    land,
    region.filter((piece) => piece !== without),
  );
  return [...supports].filter(([piece]) => groundDistance(piece, place) <= MAX_SUPPORT_METRES);
}

/** Everything that comes down is refunded in full, so the pack must have room for all of it. */
export function canDismantle(view: RuleView, actor: Actor, piece: Piece): Dismantling | Refusal {
  if (heldItem(actor)?.use?.kind !== 'build') return 'missing-items';
  if (distance(actor.body, piece) > BUILDING_REACH) return 'too-far';
  if (piece.cooking.length > 0 || piece.stored.some(Boolean) || piece.kind.role === 'grave')
    return 'not-empty';

  const unheld = piece.kind.structure
    ? supportsAround(view, piece, piece).filter(([, support]) => support === 0)
    : [];
  const removed = [piece, ...unheld.map(([fallen]) => fallen)];
  const refund = new Map<Item, number>();
  for (const { item, count } of removed.flatMap(({ kind }) => kind.price))
    refund.set(item, (refund.get(item) ?? 0) + count);
  const gain = canGain(
    actor.slots,
    Array.from(refund, ([item, count]) => ({ item, count })),
  );
  return isRefusal(gain) ? gain : { ...gain, removed };
}

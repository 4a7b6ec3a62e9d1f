import { distance, groundDistance } from '../math/point.ts';
import { type Actor, heldItem } from '../rules/actor.ts';
import type { RuleView } from '../rules/checks.ts';
import { totalled } from '../rules/inventory.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Stack } from '../space/content.ts';
import { BUILDING_REACH } from './can-build.ts';
import { type Piece, piecesNear } from './piece.ts';
import { MAX_SUPPORT_METRES, supportsOf } from './support.ts';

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

/** A piece, and all that would fall without it. */
export function fallingWith(view: RuleView, piece: Piece): Piece[] {
  const supports = piece.kind.structure ? supportsAround(view, piece, piece) : [];
  return [piece, ...supports.filter(([, support]) => support === 0).map(([fallen]) => fallen)];
}

export function priceOf(pieces: readonly Piece[]): Stack[] {
  return totalled(pieces.flatMap(({ kind }) => kind.price));
}

export function canDismantle(actor: Actor, piece: Piece): Refusal | null {
  if (heldItem(actor)?.use?.kind !== 'build') return 'missing-items';
  if (distance(actor.body, piece) > BUILDING_REACH) return 'too-far';
  const isHolding = piece.cooking.length > 0 || piece.stored.some(Boolean) || piece.kind.role === 'grave';
  return isHolding ? 'not-empty' : null;
}

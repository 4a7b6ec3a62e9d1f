import { distance } from '../math/point.ts';
import { type Actor, heldItem } from '../rules/actor.ts';
import { totalled } from '../rules/inventory.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Stack } from '../space/content.ts';
import { BUILDING_REACH } from './can-build.ts';
import type { Piece } from './piece.ts';

export function priceOf(pieces: readonly Piece[]): Stack[] {
  return totalled(pieces.flatMap(({ kind }) => kind.price));
}

export function canDismantle(actor: Actor, piece: Piece): Refusal | null {
  if (heldItem(actor)?.use?.kind !== 'build') return 'missing-items';
  if (distance(actor.body, piece) > BUILDING_REACH) return 'too-far';
  if (piece.isFixed) return 'not-yours';
  const isHolding = piece.cooking.length > 0 || piece.stored.some(Boolean) || piece.kind.role === 'grave';
  return isHolding ? 'not-empty' : null;
}

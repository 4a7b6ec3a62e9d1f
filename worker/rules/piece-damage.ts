import { BUILDING_REACH } from '#common/building/can-build.ts';
import { priceOf } from '#common/building/dismantle.ts';
import { type Piece, piecesNear } from '#common/building/piece.ts';
import { middleOf } from '#common/building/shape.ts';
import { heldItem } from '#common/rules/actor.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Player, SpaceState } from '../world.ts';
import { bringDown } from './building.ts';
import { spill } from './bundles.ts';
import { announce, changePieces } from './piece-store.ts';

/** Returns whether the blow broke it. Then all that it held up falls, and the materials lie where it stood. */
export function damagePiece(space: SpaceState, { id, x, z }: Piece, amount: number): boolean {
  const piece = piecesNear(space.pieces, space.land.grid, x, z, 0).find((other) => other.id === id);
  if (!piece?.kind.health) return false;
  const damage = piece.damage + Math.ceil(amount);
  if (damage < piece.kind.health) {
    changePieces(space, [{ ...piece, damage }]);
    announce(space, 'batter', middleOf(piece.kind, piece));
    return false;
  }
  const removed = bringDown(space, piece);
  const contents = [
    ...piece.stored.filter((stack) => stack !== null),
    ...piece.cooking.map(({ item }) => ({ item, count: 1 })),
  ];
  spill(space, piece, [...priceOf(removed), ...contents]);
  return true;
}

/** One stroke of a building tool mends, for nothing, all that is within its reach. */
export function mend(space: SpaceState, player: Player): Refusal | null {
  if (heldItem(player)?.use?.kind !== 'build') return 'missing-items';
  const near = piecesNear(space.pieces, space.land.grid, player.body.x, player.body.z, BUILDING_REACH);
  const mended = near.filter(({ damage }) => damage > 0).map((piece) => ({ ...piece, damage: 0 }));
  if (mended.length === 0) return 'nothing-to-repair';
  changePieces(space, mended);
  for (const piece of mended) announce(space, 'build', middleOf(piece.kind, piece));
  return null;
}

import { canBuild } from '#common/building/can-build.ts';
import { canDismantle, priceOf } from '#common/building/dismantle.ts';
import { createPiece, type Piece, type Placement, piecesNear } from '#common/building/piece.ts';
import { middleOf } from '#common/building/shape.ts';
import { type Supports, supportsWith, supportsWithout } from '#common/building/support.ts';
import { floorAt } from '#common/collision/ray.ts';
import { isRefusal } from '#common/rules/checks.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { transfer } from '#common/rules/tidying.ts';
import { isCreative } from '#common/rules/world-settings.ts';
import { MAX_PIECE_RADIUS } from '#common/space/piece.ts';
import type { Player, SpaceState } from '../world.ts';
import { claimFirstBed } from './beds-and-graves.ts';
import { spill } from './bundles.ts';
import { noteDeed } from './goals.ts';
import { announce, changePieces, takeKeepsakes } from './piece-store.ts';

const RESTING_TOLERANCE_METRES = 0.1;

/** Returns the pieces that are left with none, which it takes away. */
function applySupports(space: SpaceState, supports: Supports): Piece[] {
  const changed = [...supports].filter(([piece, support]) => support > 0 && support !== piece.support);
  const fallen = [...supports.keys()].filter((piece) => supports.get(piece) === 0);
  changePieces(
    space,
    changed.map(([piece, support]) => ({ ...piece, support })),
    fallen,
  );
  return fallen;
}

/** Furniture that has lost its floor drops to the next one down, or floats, with all that is in it. */
function dropFurniture(space: SpaceState, { x, z }: Piece): void {
  const furniture = piecesNear(space.pieces, space.land.grid, x, z, MAX_PIECE_RADIUS).filter(
    ({ kind, isFixed }) => !kind.structure && !isFixed,
  );
  for (const piece of furniture.toSorted((a, b) => a.y - b.y)) {
    const floor = floorAt(space.terrain, piece.x, piece.z, piece.y + RESTING_TOLERANCE_METRES);
    const y = Math.fround(Math.max(floor, space.land.waterAt(piece.x, piece.z)));
    if (y < piece.y - RESTING_TOLERANCE_METRES) changePieces(space, [{ ...piece, y }]);
  }
}

export function build(space: SpaceState, player: Player, kindIndex: number, at: Placement): Refusal | null {
  const kind = space.content.pieces.all.at(kindIndex);
  if (!kind) return 'gone';
  const construction = canBuild(space, player, kind, at);
  if (isRefusal(construction)) return construction;

  const piece = createPiece(space.ids.next++, kind, at, construction.support);
  player.slots = construction.slots;
  changePieces(space, [piece, ...construction.chests]);
  applySupports(space, supportsWith(space, piece));
  claimFirstBed(space, player, piece);
  noteDeed(player, 'build', kind.id, 1);
  announce(space, kind.menu ? 'build' : 'place', piece);
  return null;
}

/** Takes away a piece and all that falls without it, and returns them, itself first. Their price is the caller's to give back. */
export function bringDown(space: SpaceState, piece: Piece): Piece[] {
  const removed = applySupports(space, supportsWithout(space, piece));
  for (const { visit } of piece.kind.role === 'bed' ? space.players : [])
    visit.beds = visit.beds.filter(({ x, z }) => x !== piece.x || z !== piece.z);
  for (const each of removed) dropFurniture(space, each);
  announce(space, 'dismantle', middleOf(piece.kind, piece));
  for (const { kind, x, y, z, yaw } of removed)
    space.happenings.push({ kind: 'toppled', piece: kind.index, x, y, z, yaw });
  return removed;
}

/** All that comes down is refunded in full. What the pack has no room for lies at the player's feet. */
export function dismantle(space: SpaceState, player: Player, piece: Piece): Refusal | null {
  const refusal = canDismantle(player, piece);
  if (refusal) return refusal;
  const removed = bringDown(space, piece);
  // A refund is not a gain: it counts towards no goal.
  const { from, to } = transfer(isCreative(space.settings) ? [] : priceOf(removed), player.slots);
  player.slots = to;
  takeKeepsakes(space, player, removed);
  spill(
    space,
    player.body,
    from.filter((stack) => stack !== null),
  );
  return null;
}

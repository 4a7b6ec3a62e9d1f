import { createPiece, type Piece, piecesNear } from '#common/building/piece.ts';
import { floorAt } from '#common/collision/ray.ts';
import type { Point } from '#common/math/point.ts';
import type { Slots } from '#common/rules/inventory.ts';
import { transfer } from '#common/rules/tidying.ts';
import type { PieceKind, Stack } from '#common/space/content.ts';
import { FULL_SUPPORT, MAX_STORAGE_SLOTS } from '#common/space/piece.ts';
import type { SpaceState } from '../world.ts';
import { changePieces } from './piece-store.ts';

/** Things that fall this close together share a bundle. */
const HEAP_METRES = 0.8;
const STEP_UP_METRES = 0.5;
const EMPTY_BUNDLE: Slots = Array.from({ length: MAX_STORAGE_SLOTS }, () => null);

export function bundleKindOf({ content }: SpaceState): PieceKind | undefined {
  return content.pieces.all.find(({ role }) => role === 'bundle');
}

/** Lays things on the floor under a point, or afloat, for anyone to pick up. They lie there until someone does. */
export function spill(space: SpaceState, at: Readonly<Point>, stacks: readonly Stack[]): void {
  const kind = bundleKindOf(space);
  if (!kind) return;
  const [x, z] = [Math.fround(at.x), Math.fround(at.z)];
  const y = Math.fround(
    Math.max(floorAt(space.terrain, x, z, at.y + STEP_UP_METRES), space.land.waterAt(x, z)),
  );
  const heap = piecesNear(space.pieces, space.land.grid, x, z, HEAP_METRES).filter(
    (piece) => piece.kind === kind && Math.abs(piece.y - y) < HEAP_METRES,
  );
  const newBundle = (): Piece => ({
    ...createPiece(space.ids.next++, kind, { x, y, z, yaw: 0 }, FULL_SUPPORT),
    stored: EMPTY_BUNDLE,
  });
  let left: Slots = stacks.filter(({ count }) => count > 0);
  while (left.some(Boolean)) {
    const bundle = heap.pop() ?? newBundle();
    const { from, to } = transfer(left, bundle.stored);
    if (to !== bundle.stored) changePieces(space, [{ ...bundle, stored: to }]);
    left = from;
  }
}

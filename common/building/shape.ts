import { extentOf, placeSolid, type Solid } from '../collision/solid.ts';
import type { Point } from '../math/point.ts';
import type { PieceKind } from '../space/content.ts';
import type { Box } from '../space/piece.ts';
import { type Piece, type Placement, toWorld } from './piece.ts';

/** A box's corners are numbered by bits: 1 is +x, 2 is +y and 4 is +z. */
const BOX_CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
const BOX_TRIANGLES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
].flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);

/** A cache of what follows from a piece, which never changes. */
const solids = new WeakMap<Piece, Solid>();

function cornersOf({ from, to, rise = 0 }: Box): number[][] {
  return BOX_CORNERS.map((corner) => [
    (corner & 1 ? to : from)[0],
    (corner & 2 ? to : from)[1] + (corner & 4 ? 0 : rise),
    (corner & 4 ? to : from)[2],
  ]);
}

export function boxesOf({ kind, isOpen }: Piece): readonly Box[] {
  return kind.door && !isOpen ? [...kind.solids, kind.door.solid] : kind.solids;
}

export function solidOf(piece: Piece): Solid {
  const known = solids.get(piece);
  if (known) return known;
  const boxes = boxesOf(piece);
  const collider = {
    kind: 'mesh' as const,
    vertices: boxes.flatMap(cornersOf).flat(),
    triangles: boxes.flatMap((_, index) =>
      BOX_TRIANGLES.map((corner) => corner + index * BOX_CORNERS.length),
    ),
  };
  const placed = placeSolid(collider, extentOf(collider), { ...piece, scale: 1 });
  const solid = { ...placed, climbable: piece.kind.climbable ?? false };
  solids.set(piece, solid);
  return solid;
}

export function jointsOf(kind: PieceKind, placement: Placement): Point[] {
  return (kind.structure?.joints ?? []).map((joint) => toWorld(placement, joint));
}

/** Where a player aims when they mean this piece. A foundation counts by its top. */
export function middleOf(kind: PieceKind, placement: Placement): Point {
  const top = Math.max(0, ...kind.solids.map(({ to, rise = 0 }) => to[1] + rise));
  return toWorld(placement, [0, top / 2, 0]);
}

import { cellsAround, type Grid } from '../grid.ts';
import { length2, type Point } from '../math/point.ts';
import type { Item, PieceKind } from '../space/content.ts';

export interface Cooking {
  /** The raw item. */
  readonly item: Item;
  readonly readyTick: number;
}

/** Something that a player has built. */
export interface Piece extends Readonly<Point> {
  readonly kind: PieceKind;
  readonly yaw: number;
  readonly cooking: readonly Cooking[];
}

/** By cell. A cell's list is replaced whenever any piece in it changes. */
export type PieceMap = ReadonlyMap<number, readonly Piece[]>;

export const MAX_PIECES_PER_CELL = 4096;

export function piecesNear(pieces: PieceMap, grid: Grid, x: number, z: number, radius: number): Piece[] {
  return cellsAround(grid, x, z, radius)
    .flatMap((cell) => pieces.get(cell) ?? [])
    .filter((piece) => length2(piece.x - x, piece.z - z) <= radius);
}

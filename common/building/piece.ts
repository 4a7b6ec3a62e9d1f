import { cellsAround, type Grid } from '../grid.ts';
import { length2, type Point } from '../math/point.ts';
import type { Slots } from '../rules/inventory.ts';
import type { Item, PieceKind } from '../space/content.ts';

export const MAX_PIECES_PER_CELL = 4096;

export interface Cooking {
  /** The raw item. */
  readonly item: Item;
  readonly readyTick: number;
}

export interface Placement extends Readonly<Point> {
  readonly yaw: number;
}

/** Something that a player has built. It is replaced, never changed, so identity says whether it is news. */
export interface Piece extends Placement {
  /** Unique in its space. */
  readonly id: number;
  readonly kind: PieceKind;
  readonly support: number;
  /** How much of its kind's health it has lost. */
  readonly damage: number;
  readonly isOpen: boolean;
  readonly cooking: readonly Cooking[];
  readonly stored: Slots;
  /** What is written on it. For a portal, that is where it leads. */
  readonly inscription: string;
  /** It belongs to the space, and no player can change it. */
  readonly isFixed: boolean;
}

/** By cell. A cell's list is replaced whenever any piece in it changes. */
export type PieceMap = ReadonlyMap<number, readonly Piece[]>;

export function createPiece(
  id: number,
  kind: PieceKind,
  { x, y, z, yaw }: Placement,
  support: number,
): Piece {
  const stored = Array.from({ length: kind.storageSlots ?? 0 }, () => null);
  const fresh = { damage: 0, isOpen: false, cooking: [], inscription: '', isFixed: false };
  return { id, kind, x, y, z, yaw, support, stored, ...fresh };
}

export const NO_PIECES: readonly Piece[] = [];
const cells: number[] = [];

/** Those whose origin is within `radius` on the level. */
export function piecesNear(pieces: PieceMap, grid: Grid, x: number, z: number, radius: number): Piece[] {
  const near: Piece[] = [];
  if (pieces.size === 0) return near;
  for (const cell of cellsAround(grid, x, z, radius, cells)) {
    for (const piece of pieces.get(cell) ?? NO_PIECES)
      if (length2(piece.x - x, piece.z - z) <= radius) near.push(piece);
  }
  return near;
}

/** A point of a piece's model, in the world. */
export function toWorld({ x, y, z, yaw }: Placement, [right, up, back]: readonly number[]): Point {
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  return { x: x + right * cos + back * sin, y: y + up, z: z - right * sin + back * cos };
}

/** A point of the world, as a piece's model sees it. */
export function toLocal({ x, y, z, yaw }: Placement, point: Readonly<Point>): Point {
  return toWorld({ x: 0, y: 0, z: 0, yaw: -yaw }, [point.x - x, point.y - y, point.z - z]);
}

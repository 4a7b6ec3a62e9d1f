import type { Land } from '../land/land.ts';
import { type Piece, toWorld } from './piece.ts';
import { boxesOf } from './shape.ts';

/** A box is in a creature's way if it spans this height above the land. */
const BLOCKING_HEIGHTS = { low: 0.3, high: 1.5 };
const THIN_METRES = 0.4;

export interface PieceWall {
  readonly fromX: number;
  readonly fromZ: number;
  readonly toX: number;
  readonly toZ: number;
  readonly height: number;
}

/** A piece as creatures meet it: a line for each thin part, and an outline for each thick one. */
export function wallsOf(piece: Piece, land: Land): PieceWall[] {
  const ground = land.heightAt(piece.x, piece.z) - piece.y;
  const top = Math.max(...boxesOf(piece).map(({ to, rise = 0 }) => to[1] + rise));
  return boxesOf(piece).flatMap(({ from: [left, bottom, far], to: [right, upper, near], rise = 0 }) => {
    if (bottom > ground + BLOCKING_HEIGHTS.high || upper + rise < ground + BLOCKING_HEIGHTS.low) return [];
    const middle = (far + near) / 2;
    const line = [
      [left, middle],
      [right, middle],
    ];
    const outline = [
      [left, far],
      [right, far],
      [right, near],
      [left, near],
      [left, far],
    ];
    const corners = (near - far < THIN_METRES ? line : outline).map(([x, z]) => toWorld(piece, [x, 0, z]));
    return corners.slice(1).map((to, index) => ({
      fromX: corners[index].x,
      fromZ: corners[index].z,
      toX: to.x,
      toZ: to.z,
      height: top - ground,
    }));
  });
}

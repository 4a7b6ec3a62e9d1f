import type { Land } from '../land/land.ts';
import type { GroundPoint } from '../math/point.ts';
import { type Piece, toLocal, toWorld } from './piece.ts';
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

/** The parts of a piece that are in a creature's way, and how far it rises above the land. */
function blockingOf(piece: Piece, land: Land): { boxes: ReturnType<typeof boxesOf>; height: number } {
  const ground = land.heightAt(piece.x, piece.z) - piece.y;
  const top = Math.max(...boxesOf(piece).map(({ to, rise = 0 }) => to[1] + rise));
  const boxes = boxesOf(piece).filter(
    ({ from, to, rise = 0 }) =>
      from[1] <= ground + BLOCKING_HEIGHTS.high && to[1] + rise >= ground + BLOCKING_HEIGHTS.low,
  );
  return { boxes, height: top - ground };
}

/** Whether a spot lies inside an outline of the piece that is higher than `stepOver`. */
export function encloses(piece: Piece, land: Land, spot: Readonly<GroundPoint>, stepOver: number): boolean {
  const { x, z } = toLocal(piece, { x: spot.x, y: piece.y, z: spot.z });
  const { boxes, height } = blockingOf(piece, land);
  return (
    height > stepOver &&
    boxes.some(
      ({ from: [left, , far], to: [right, , near] }) =>
        near - far >= THIN_METRES && x > left && x < right && z > far && z < near,
    )
  );
}

/** A piece as creatures meet it: a line for each thin part, and an outline for each thick one. */
export function wallsOf(piece: Piece, land: Land): PieceWall[] {
  const { boxes, height } = blockingOf(piece, land);
  return boxes.flatMap(({ from: [left, , far], to: [right, , near] }) => {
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
      height,
    }));
  });
}

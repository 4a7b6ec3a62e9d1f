import type { Land } from '../land/land.ts';
import { distance, type Point } from '../math/point.ts';
import type { PieceKind } from '../space/content.ts';
import { FULL_SUPPORT } from '../space/piece.ts';
import type { Piece, Placement } from './piece.ts';
import { jointsOf } from './shape.ts';

const GROUND_TOLERANCE_METRES = 0.3;
/** Joints are matched by the cube of this size that they are in. */
const JOINT_CUBE_METRES = 0.25;
/** Rounding leaves the same joint of two pieces less far apart than this, perhaps across a cube's face. */
const JOINT_ERROR_METRES = 0.02;
/** No piece holds up another that is further off than this. */
export const MAX_SUPPORT_METRES = 54;

function isGrounded(land: Land, joints: readonly Point[]): boolean {
  return joints.some(({ x, y, z }) => y <= land.heightAt(x, z) + GROUND_TOLERANCE_METRES);
}

/** The support that a new piece would have among its neighbours. It needs at least 1. */
export function supportAmong(
  land: Land,
  neighbours: readonly Piece[],
  kind: PieceKind,
  placement: Placement,
): number {
  const joints = jointsOf(kind, placement);
  if (!kind.structure || isGrounded(land, joints)) return FULL_SUPPORT;
  const holders = neighbours.filter((piece) =>
    jointsOf(piece.kind, piece).some((theirs) =>
      joints.some((own) => distance(own, theirs) < JOINT_ERROR_METRES),
    ),
  );
  return Math.max(0, ...holders.map(({ support }) => support - (kind.structure?.weight ?? 0)));
}

function cubesAround({ x, y, z }: Point): Set<string> {
  const [columns, levels, rows] = [x, y, z].map((value) => [
    ...new Set([-1, 1].map((side) => Math.round((value + side * JOINT_ERROR_METRES) / JOINT_CUBE_METRES))),
  ]);
  return new Set(
    columns.flatMap((column) => levels.flatMap((level) => rows.map((row) => `${column} ${level} ${row}`))),
  );
}

/** Works out every structure's support afresh, from the ground up. */
export function supportsOf(land: Land, pieces: readonly Piece[]): Map<Piece, number> {
  const supports = new Map<Piece, number>();
  const cubesByPiece = new Map<Piece, string[]>();
  const piecesByCube = new Map<string, Piece[]>();
  const byStrength = Array.from({ length: FULL_SUPPORT + 1 }, (): Piece[] => []);
  for (const piece of pieces.filter(({ kind }) => kind.structure)) {
    const joints = jointsOf(piece.kind, piece);
    const cubes = joints.flatMap((joint) => [...cubesAround(joint)]);
    cubesByPiece.set(piece, cubes);
    for (const cube of cubes) piecesByCube.set(cube, [...(piecesByCube.get(cube) ?? []), piece]);
    const support = isGrounded(land, joints) ? FULL_SUPPORT : 0;
    supports.set(piece, support);
    byStrength[support].push(piece);
  }

  for (let strength = FULL_SUPPORT; strength > 0; strength--) {
    const cubes = byStrength[strength].flatMap((piece) => cubesByPiece.get(piece) ?? []);
    for (const held of cubes.flatMap((cube) => piecesByCube.get(cube) ?? [])) {
      const support = strength - (held.kind.structure?.weight ?? 0);
      if (support <= (supports.get(held) ?? 0)) continue;
      supports.set(held, support);
      byStrength[support].push(held);
    }
  }
  return supports;
}

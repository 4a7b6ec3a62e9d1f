import type { Finish } from '#common/figures/finishes.ts';
import type { Vector } from '#common/figures/source.ts';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import type { Anatomy } from './anatomy.ts';
import { joinModels, type Model, smoothNormals, strongestWeights, type Weights } from './model.ts';
import type { Paint } from './paint.ts';
import { findBone } from './skeleton.ts';
import { weightsAt } from './skin.ts';
import { add, length, mirror, subtract } from './vector.ts';

/** Within this many metres of the middle, a corner follows both sides of a paired bone. */
const SHARED_MIDDLE = 0.06;
const SAME_POINT = 1e-6;
const PART_DORSAL = 0.3;

export interface Row {
  corners: readonly Vector[];
  /** One for the row, or one for each corner. */
  paints: readonly Paint[];
  finish: Finish;
  /** Bones by name, or the point of the body whose skin it moves with. */
  follows: Readonly<Record<string, number>> | Vector;
  openness?: number;
}

/** A sheet of quads between rows of corners. Every hard part and every piece of clothing is one or more. */
export interface Patch {
  rows: readonly Row[];
  /** Whether each row is a loop. */
  closed: boolean;
  mirrored: boolean;
}

/** Corners around an ellipse, anticlockwise as seen from where `across` × `up` points. */
export function loop(centre: Vector, across: Vector, up: Vector, sides: number): Vector[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = (side / sides) * TAU;
    return add(add(centre, across, Math.cos(angle)), up, Math.sin(angle));
  });
}

function isPoint(follows: Row['follows']): follows is Vector {
  return Array.isArray(follows);
}

function weightsOf(anatomy: Anatomy, follows: Row['follows'], leftShare: number): Weights {
  if (isPoint(follows)) return weightsAt(anatomy, leftShare < 0.5 ? mirror(follows) : follows);
  const pulls = new Map<number, number>();
  for (const [name, pull] of Object.entries(follows)) {
    for (const side of [1, -1]) {
      const bone = findBone(anatomy.bones, name, side);
      pulls.set(bone, (pulls.get(bone) ?? 0) + pull * (side > 0 ? leftShare : 1 - leftShare));
    }
  }
  return strongestWeights(pulls);
}

function triangulate({ rows, closed }: Patch, points: readonly Vector[]): number[] {
  const width = rows[0].corners.length;
  const apart = (a: number, b: number): boolean => length(subtract(points[a], points[b])) > SAME_POINT;
  const indices: number[] = [];
  for (let row = 1; row < rows.length; row++) {
    for (let column = closed ? 0 : 1; column < width; column++) {
      const a = (row - 1) * width + ((column + width - 1) % width);
      const b = (row - 1) * width + column;
      // Tips and changes of colour repeat a point, and the slivers between repeats are left out.
      if (apart(a, b) && apart(b, b + width)) indices.push(a, b, b + width);
      if (apart(a + width, b + width) && apart(a, a + width)) indices.push(a, b + width, a + width);
    }
  }
  return indices;
}

function modelOfSide(anatomy: Anatomy, patch: Patch, side: 1 | -1): Model {
  const points = patch.rows.flatMap(({ corners }) => (side > 0 ? corners : corners.map(mirror)));
  const indices = triangulate(patch, points);
  if (side < 0) indices.reverse();
  const normals = smoothNormals(points, indices);
  const vertices = patch.rows.flatMap((row, rowIndex) =>
    row.corners.map((_, column) => {
      const index = rowIndex * row.corners.length + column;
      const at = points[index];
      const leftShare = patch.mirrored ? (side + 1) / 2 : smoothstep(-SHARED_MIDDLE, SHARED_MIDDLE, at[0]);
      return {
        at,
        normal: normals[index],
        paint: row.paints[column % row.paints.length],
        finish: row.finish,
        dorsal: PART_DORSAL,
        along: 0,
        openness: row.openness ?? 1,
        plain: 1,
        weights: weightsOf(anatomy, row.follows, leftShare),
      };
    }),
  );
  return { vertices, indices };
}

export function modelOfPatch(anatomy: Anatomy, patch: Patch): Model {
  const sides = patch.mirrored ? ([1, -1] as const) : ([1] as const);
  return joinModels(sides.map((side) => modelOfSide(anatomy, patch, side)));
}

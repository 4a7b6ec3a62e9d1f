import type { Vector3 } from 'three';
import { TAU } from '#common/math/scalar.ts';
import type { MeshData } from '#common/mesh.ts';

/** What a vertex is made of. The shaders know these numbers. */
export const STUFF = {
  rock: 0,
  floor: 1,
  dripstone: 2,
  crystal: 3,
  crust: 4,
  water: 5,
  tar: 6,
  bubble: 7,
  bone: 8,
};

/** A mesh in the making, in world coordinates. */
export interface Draft {
  readonly points: Vector3[];
  /** For each point: its stuff, and one number whose meaning the stuff's shader gives. */
  readonly marks: number[];
  readonly indices: number[];
}

export interface SiteMesh extends MeshData {
  /** How many indices at the start are seen only from the open air, and how many of all are never left out. */
  readonly outer: number;
  readonly essential: number;
}

export function createDraft(): Draft {
  return { points: [], marks: [], indices: [] };
}

export function addPoint(draft: Draft, point: Vector3, stuff: number, mark: number): number {
  draft.marks.push(stuff, mark);
  return draft.points.push(point) - 1;
}

export interface Spindle {
  readonly stuff: number;
  readonly sides: number;
  /** One for each ring, from the foot to the tip. The last ring is a single point. */
  readonly radii: readonly number[];
  /** The centre of the ring that is this share of the way along. */
  centreAt(share: number): Vector3;
  markAt(share: number): number;
}

/** A pointed thing that is round about a line: a stalactite, a crystal, a rib. */
export function addSpindle(draft: Draft, spindle: Spindle): void {
  const { stuff, sides, radii } = spindle;
  const step = 1 / radii.length;
  for (let ring = 0; ring < radii.length; ring++) {
    const centre = spindle.centreAt(ring * step);
    const axis = spindle
      .centreAt((ring + 1) * step)
      .sub(centre)
      .normalize();
    const spoke = axis.clone().set(0.8, 0, 0.6).cross(axis).setLength(radii[ring]);
    const first = draft.points.length;
    for (let side = 0; side < sides; side++) {
      addPoint(draft, centre.clone().add(spoke), stuff, spindle.markAt(ring * step));
      spoke.applyAxisAngle(axis, TAU / sides);
      const own = first + side;
      const next = first + ((side + 1) % sides);
      if (ring === radii.length - 1) draft.indices.push(own, next, first + sides);
      else draft.indices.push(own, next, next + sides, own, next + sides, own + sides);
    }
  }
  addPoint(draft, spindle.centreAt(1), stuff, spindle.markAt(1));
}

/** For each point, the mean of the faces around it. */
function normalsOf({ points, indices }: Pick<Draft, 'points' | 'indices'>): Vector3[] {
  const normals = points.map((point) => point.clone().setScalar(0));
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = indices.slice(first, first + 3);
    const face = points[b].clone().sub(points[a]).cross(points[c].clone().sub(points[a]));
    for (const corner of [a, b, c]) normals[corner].add(face);
  }
  return normals.map((normal) => normal.normalize());
}

/** `lightOf` gives four numbers for a point: where its baked light comes from, and its share of daylight. */
export function finishDraft(draft: Draft, lightOf: (point: Vector3) => number[]): MeshData {
  const floats = (values: number[], itemSize: number): MeshData['attributes'][string] => ({
    array: Float32Array.from(values),
    itemSize,
    normalized: false,
  });
  const flatten = (vectors: Vector3[]): number[] => vectors.flatMap(({ x, y, z }) => [x, y, z]);
  return {
    attributes: {
      position: floats(flatten(draft.points), 3),
      normal: floats(flatten(normalsOf(draft)), 3),
      uv: floats(draft.marks, 2),
      light: floats(draft.points.flatMap(lightOf), 4),
    },
    indices: Uint32Array.from(draft.indices),
  };
}

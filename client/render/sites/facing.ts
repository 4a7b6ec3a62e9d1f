import { Triangle, type TypedArray, Vector3 } from 'three';
import type { SiteMesh } from './draft.ts';

/** A choice of faces holds for an eye this far from where it was made. */
export const FACING_SLACK_METRES = 1.5;

const face = new Triangle();
const normal = new Vector3();
const toEye = new Vector3();

/**
 * Copies those of a mesh's `indices` whose faces are turned towards the eye, until `out` is full, and returns
 * their number. About half of a cave faces away, and a small budget cannot pay for those.
 */
export function chooseFacing(
  mesh: SiteMesh,
  indices: SiteMesh['indices'],
  eye: Vector3,
  out: TypedArray,
): number {
  const points = mesh.attributes.position.array;
  let count = 0;
  for (let at = 0; at < indices.length && count < out.length; at += 3) {
    face.a.fromArray(points, 3 * indices[at]);
    face.b.fromArray(points, 3 * indices[at + 1]);
    face.c.fromArray(points, 3 * indices[at + 2]);
    if (face.getNormal(normal).dot(toEye.subVectors(eye, face.a)) < -FACING_SLACK_METRES) continue;
    for (let corner = 0; corner < 3; corner++) out[count++] = indices[at + corner];
  }
  return count;
}

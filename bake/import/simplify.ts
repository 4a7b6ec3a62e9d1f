import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { FLOATS_PER_TRIANGLE } from '#common/imports/files.ts';
import type { PartMesh } from './part-mesh.ts';

/** How much a change of normal and of texture coordinate counts, against a move by the model's own size. */
const WEIGHTS = [0.05, 0.05, 0.05, 1, 1];

export interface Goal {
  /** The share of its triangles to keep. */
  readonly share: number;
  /** It stops early rather than stray further than this many metres. */
  readonly error: number;
}

function cornersFor(indices: Uint32Array, share: number): number {
  return Math.min(indices.length, Math.max(1, Math.floor((indices.length / 3) * share)) * 3);
}

/** The same vertices with fewer triangles, and the metres by which those stray. */
export async function simplifyPart(mesh: PartMesh, { share, error }: Goal): Promise<[PartMesh, number]> {
  if (share >= 1) return [mesh, 0];
  await MeshoptSimplifier.ready;
  const { position, normal, uv } = mesh.attributes;
  const looks = new Float32Array((position.array.length / 3) * WEIGHTS.length).map((_, at) => {
    const [vertex, slot] = [Math.floor(at / WEIGHTS.length), at % WEIGHTS.length];
    return slot < 3 ? normal.array[vertex * 4 + slot] / 127 : uv.array[vertex * 2 + slot - 3];
  });
  const [indices, strayed] = MeshoptSimplifier.simplifyWithAttributes(
    mesh.indices,
    position.array,
    3,
    looks,
    WEIGHTS.length,
    WEIGHTS,
    null,
    cornersFor(mesh.indices, share),
    error,
    ['Permissive', 'ErrorAbsolute'],
  );
  return [{ ...mesh, indices }, strayed];
}

/** At most `most` triangles, and fewer where that strays by no more than `error` metres. */
export async function simplifyCollider(
  corners: Float32Array,
  most: number,
  error: number,
): Promise<Float32Array> {
  await MeshoptSimplifier.ready;
  let indices = MeshoptSimplifier.generatePositionRemap(corners, 3);
  [indices] = MeshoptSimplifier.simplify(indices, corners, 3, 0, error, ['ErrorAbsolute']);
  if (indices.length > most * 3) [indices] = MeshoptSimplifier.simplify(indices, corners, 3, most * 3, 1);
  // Many separate pieces, such as leaves, can only be merged roughly.
  if (indices.length > most * 3)
    [indices] = MeshoptSimplifier.simplifySloppy(indices, corners, 3, null, most * 3, 1);
  return new Float32Array((indices.length / 3) * FLOATS_PER_TRIANGLE).map(
    (_, at) => corners[indices[Math.floor(at / 3)] * 3 + (at % 3)],
  );
}

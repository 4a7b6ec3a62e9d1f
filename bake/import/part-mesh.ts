import { Matrix3, Mesh, Vector3 } from 'three';
import type { MeshData } from '#common/mesh.ts';
import { uvNameOf } from './materials.ts';
import type { Binding } from './rigging.ts';
import { cornerAt, type Surface } from './surfaces.ts';

const BYTE = 255;
const SIGNED_BYTE = 127;
const SHORT = 65_535;

export interface PartMesh extends MeshData {
  attributes: ReturnType<typeof createAttributes>;
  indices: Uint32Array;
}

export interface BoundSurface extends Surface {
  readonly binding: Binding;
}

const vector = new Vector3();

// oxlint-disable-next-line typescript/explicit-function-return-type -- `PartMesh` takes its type from here.
function createAttributes(vertices: number) {
  return {
    position: { array: new Float32Array(vertices * 3), itemSize: 3, normalized: false },
    normal: { array: new Int8Array(vertices * 4), itemSize: 4, normalized: true },
    uv: { array: new Float32Array(vertices * 2), itemSize: 2, normalized: false },
    paint: { array: new Uint16Array(vertices * 4).fill(SHORT), itemSize: 4, normalized: true },
    bones: { array: new Uint16Array(vertices * 4), itemSize: 4, normalized: false },
    weights: { array: new Uint8Array(vertices * 4), itemSize: 4, normalized: true },
  };
}

function copyVertices(
  { mesh, geometry, material, binding }: BoundSurface,
  into: PartMesh['attributes'],
  first: number,
): void {
  const { position, normal, color, skinIndex, skinWeight, [uvNameOf(material)]: uv } = geometry.attributes;
  const turn = new Matrix3().getNormalMatrix(binding.toStored);
  const isSkinned = 'skeleton' in mesh && skinIndex && skinWeight;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const at = first + vertex;
    // With its shape keys, and without its skin.
    Mesh.prototype.getVertexPosition.call(mesh, vertex, vector);
    vector.applyMatrix4(binding.toStored).toArray(into.position.array, at * 3);
    vector.fromBufferAttribute(normal, vertex).applyNormalMatrix(turn);
    vector
      .multiplyScalar(SIGNED_BYTE)
      .round()
      .toArray(into.normal.array, at * 4);
    if (uv) into.uv.array.set([uv.getX(vertex), uv.getY(vertex)], at * 2);
    for (let slot = 0; slot < (color?.itemSize ?? 0); slot++)
      into.paint.array[at * 4 + slot] = Math.min(1, color.getComponent(vertex, slot)) * SHORT;
    for (let slot = 0; slot < (isSkinned ? 4 : 1); slot++) {
      into.bones.array[at * 4 + slot] = binding.joints[isSkinned ? skinIndex.getComponent(vertex, slot) : 0];
      into.weights.array[at * 4 + slot] = isSkinned
        ? Math.round(skinWeight.getComponent(vertex, slot) * BYTE)
        : BYTE;
    }
  }
}

/** One mesh of all the surfaces that are drawn together. */
export function joinSurfaces(surfaces: readonly BoundSurface[]): PartMesh {
  const attributes = createAttributes(
    surfaces.reduce((sum, { geometry }) => sum + geometry.attributes.position.count, 0),
  );
  const indices = new Uint32Array(surfaces.reduce((sum, surface) => sum + surface.indices.length, 0));
  let [firstVertex, firstIndex] = [0, 0];
  for (const surface of surfaces) {
    copyVertices(surface, attributes, firstVertex);
    const isMirrored = surface.binding.toStored.determinant() < 0;
    for (let at = 0; at < surface.indices.length; at++)
      indices[firstIndex + at] = firstVertex + cornerAt(surface.indices, at, isMirrored);
    firstVertex += surface.geometry.attributes.position.count;
    firstIndex += surface.indices.length;
  }
  return { attributes, indices };
}

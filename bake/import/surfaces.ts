import {
  type BufferGeometry,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  SkinnedMesh,
  Vector3,
} from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import { checkLimit } from './model.ts';

/** The triangles of one mesh that have one material. */
export interface Surface {
  readonly mesh: Mesh;
  readonly geometry: BufferGeometry;
  readonly material: Material;
  readonly indices: Uint32Array;
  /** Of one copy of an instanced mesh, within that mesh. */
  readonly copy: Matrix4;
}

/** Collada and OBJ repeat a vertex for each triangle, and a mesh like that cannot be simplified. */
function indexed(geometry: BufferGeometry): BufferGeometry {
  if (geometry.index && geometry.hasAttribute('normal')) return geometry;
  // With no normals, glTF means flat faces.
  const separate = geometry.index ? geometry.toNonIndexed() : geometry;
  if (!separate.hasAttribute('normal')) separate.computeVertexNormals();
  return mergeVertices(separate, 1e-6);
}

function copiesOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [new Matrix4()];
  return Array.from({ length: mesh.count }, (_, copy) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, copy * 16),
  );
}

function cornersOf({ index, attributes }: BufferGeometry): number {
  return index?.count ?? attributes.position?.count ?? 0;
}

export function surfacesOf(root: Object3D): Surface[] {
  const meshes: Mesh[] = [];
  root.traverseVisible(
    (node) => node instanceof Mesh && cornersOf((node as Mesh).geometry) > 0 && meshes.push(node as Mesh),
  );
  const corners = meshes.reduce((sum, mesh) => sum + cornersOf(mesh.geometry) * copiesOf(mesh).length, 0);
  checkLimit(Math.floor(corners / 3), IMPORT_LIMITS.triangles, 'triangles');
  if (corners < 3) throw new Error('It has no triangles.');
  const shared = new Map<BufferGeometry, BufferGeometry>();
  return meshes.flatMap((mesh) => {
    const geometry = shared.get(mesh.geometry) ?? indexed(mesh.geometry);
    shared.set(mesh.geometry, geometry);
    mesh.geometry = geometry;
    const all = Uint32Array.from(geometry.index?.array ?? []);
    if (all.some((index) => index >= geometry.attributes.position.count))
      throw new Error(`A triangle of "${mesh.name}" names a vertex that is not there.`);
    const materials = [mesh.material].flat();
    const groups = materials.length > 1 ? geometry.groups : [{ start: 0, count: all.length }];
    return copiesOf(mesh).flatMap((copy) =>
      groups.map(({ start, count, materialIndex = 0 }: (typeof geometry.groups)[number]) => ({
        mesh,
        geometry,
        copy,
        material: materials[materialIndex] ?? materials[0],
        indices: all.subarray(start, start + count - (count % 3)),
      })),
    );
  });
}

/** A mirror turns triangles inside out, unless their corners are read backwards. */
export function cornerAt(indices: Uint32Array, at: number, isMirrored: boolean): number {
  return indices[isMirrored ? at + 2 - 2 * (at % 3) : at];
}

/** Three corners for each triangle, counter-clockwise, as the model stands just now. */
export function posedTriangles(surfaces: readonly Surface[]): Float32Array {
  const corners = new Float32Array(surfaces.reduce((sum, { indices }) => sum + indices.length * 3, 0));
  const corner = new Vector3();
  let start = 0;
  for (const { mesh, indices, copy } of surfaces) {
    const toWorld = mesh.matrixWorld.clone().multiply(copy);
    const isMirrored = !(mesh instanceof SkinnedMesh) && toWorld.determinant() < 0;
    for (let at = 0; at < indices.length; at++) {
      const vertex = cornerAt(indices, at, isMirrored);
      mesh
        .getVertexPosition(vertex, corner)
        .applyMatrix4(toWorld)
        .toArray(corners, start + at * 3);
    }
    start += indices.length * 3;
  }
  return corners;
}

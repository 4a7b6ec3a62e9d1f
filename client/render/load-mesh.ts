import { BufferAttribute, BufferGeometry } from 'three';
import type { MeshData } from '#common/mesh.ts';

/** Fetches a mesh file and decodes it off the main thread. The caller owns the geometry. */
export type LoadMesh = (fileName: string) => Promise<BufferGeometry>;

export function toGeometry(mesh: MeshData): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, { array, itemSize, normalized }] of Object.entries(mesh.attributes)) {
    geometry.setAttribute(name, new BufferAttribute(array, itemSize, normalized));
  }
  return geometry.setIndex(new BufferAttribute(mesh.indices, 1));
}

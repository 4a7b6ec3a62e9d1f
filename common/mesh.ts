export type AttributeArray = Int8Array | Uint8Array | Int16Array | Uint16Array | Float32Array;

export interface MeshAttribute {
  array: AttributeArray;
  itemSize: number;
  normalized: boolean;
}

/** Indexed triangles as plain arrays, which workers can transfer and the GPU can take as they are. */
export interface MeshData {
  attributes: Record<string, MeshAttribute>;
  indices: Uint16Array | Uint32Array;
}

/** The buffers to list when transferring a mesh to another thread. */
export function buffersOf(mesh: MeshData): ArrayBuffer[] {
  const arrays = [mesh.indices, ...Object.values(mesh.attributes).map(({ array }) => array)];
  return [...new Set(arrays.map((array) => array.buffer as ArrayBuffer))];
}

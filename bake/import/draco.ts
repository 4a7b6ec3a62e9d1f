import type { Decoder, DecoderModule, Mesh as DracoMesh } from 'draco3dgltf';
import { BufferAttribute, BufferGeometry } from 'three';
import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';

const ARRAYS = {
  Int8Array: [Int8Array, 'DT_INT8'],
  Uint8Array: [Uint8Array, 'DT_UINT8'],
  Int16Array: [Int16Array, 'DT_INT16'],
  Uint16Array: [Uint16Array, 'DT_UINT16'],
  Uint32Array: [Uint32Array, 'DT_UINT32'],
  Float32Array: [Float32Array, 'DT_FLOAT32'],
} as const;

type ArrayNames = Record<string, keyof typeof ARRAYS>;

function copyOut(draco: DecoderModule, bytes: number, fill: (address: number) => void): ArrayBuffer {
  const address = draco._malloc(bytes);
  fill(address);
  const { buffer } = draco.HEAPU8.slice(address, address + bytes);
  draco._free(address);
  return buffer;
}

function readAttribute(
  draco: DecoderModule,
  [decoder, mesh]: [Decoder, DracoMesh],
  id: number,
  arrayName: keyof typeof ARRAYS,
): BufferAttribute {
  const [Values, type] = ARRAYS[arrayName];
  const attribute = decoder.GetAttributeByUniqueId(mesh, id);
  const bytes = mesh.num_points() * attribute.num_components() * Values.BYTES_PER_ELEMENT;
  const buffer = copyOut(draco, bytes, (address) =>
    decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[type], bytes, address),
  );
  return new BufferAttribute(new Values(buffer), attribute.num_components());
}

function decode(
  draco: DecoderModule,
  packed: ArrayBuffer,
  ids: Record<string, number>,
  arrays: ArrayNames,
): BufferGeometry {
  const [decoder, source, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()];
  try {
    source.Init(new Int8Array(packed), packed.byteLength);
    if (!decoder.DecodeBufferToMesh(source, mesh).ok()) throw new Error('A Draco mesh in it is damaged.');
    const geometry = new BufferGeometry();
    for (const [name, arrayName] of Object.entries(arrays))
      geometry.setAttribute(name, readAttribute(draco, [decoder, mesh], ids[name], arrayName));
    const bytes = mesh.num_faces() * 3 * Uint32Array.BYTES_PER_ELEMENT;
    const indices = copyOut(draco, bytes, (address) => decoder.GetTrianglesUInt32Array(mesh, bytes, address));
    return geometry.setIndex(new BufferAttribute(new Uint32Array(indices), 1));
  } finally {
    for (const owned of [mesh, source, decoder]) draco.destroy(owned);
  }
}

/** What GLTFLoader asks of a DRACOLoader. three's own starts workers from blobs, which neither Node nor our pages allow. */
export function dracoLoaderOf(draco: DecoderModule): DRACOLoader {
  return {
    preload() {},
    decodeDracoFile: (
      packed: ArrayBuffer,
      use: (geometry: BufferGeometry) => void,
      ids: Record<string, number>,
      arrays: ArrayNames,
    ) => use(decode(draco, packed, ids, arrays)),
  } as unknown as DRACOLoader;
}

import { concatBytes } from '@noble/hashes/utils.js';
import { Deflate, deflateSync, inflateSync } from 'fflate';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { AttributeArray, MeshData } from '#common/mesh.ts';
import { BitReader, BitWriter } from '#common/protocol/bits.ts';

// A mesh file is a list of streams, deflated after its length: the indices, then each attribute.

const ARRAY_TYPES = [Int8Array, Uint8Array, Int16Array, Uint16Array, Float32Array];
const MAX_STREAM_BYTES = 64_000_000;
/** Each block of deflate gets codes of its own, and each stream calls for different ones. */
const BLOCK_BYTES = 4096;
const MAX_VERTICES = 2_000_000;
const MAX_INDICES = 6_000_000;
const MAX_ATTRIBUTES = 16;
const MAX_ITEM_SIZE = 4;
const MAX_SHORT_INDEXED_VERTICES = 65535;
/** Trying both ways of storing a larger mesh would slow an import. */
const MAX_TRIED_VERTICES = 10_000;

function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

function pack(streams: Uint8Array): Uint8Array {
  const blocks: Uint8Array[] = [];
  const deflate = new Deflate({ level: 9 }, (block) => blocks.push(block));
  for (let at = 0; at < streams.length; at += BLOCK_BYTES) {
    const isLast = at + BLOCK_BYTES >= streams.length;
    deflate.push(streams.subarray(at, at + BLOCK_BYTES), isLast);
    if (!isLast) deflate.flush();
  }
  const writer = new BitWriter();
  writer.unsigned(streams.length);
  writer.bytes(concatBytes(...blocks));
  return writer.finish();
}

/** A file may come from any site, so it never inflates to more than it declares. */
function unpack(file: Uint8Array): Uint8Array {
  const reader = new BitReader(file);
  const out = new Uint8Array(reader.unsigned(MAX_STREAM_BYTES));
  return inflateSync(reader.bytes(), { out });
}

/** The same mesh with its vertices in the order that the GPU and the codec like best. */
function reorderVertices(
  array: AttributeArray,
  stride: number,
  remap: Uint32Array,
  count: number,
): Uint8Array {
  const source = bytesOf(array);
  const reordered = new Uint8Array(count * stride);
  for (const [from, to] of remap.entries()) {
    if (to < count) reordered.set(source.subarray(from * stride, (from + 1) * stride), to * stride);
  }
  return reordered;
}

/** Triangles and vertices come back in another order, and unused vertices are dropped. */
export async function encodeMesh(mesh: MeshData): Promise<Uint8Array> {
  // Players only decode, so the encoder stays out of their download.
  const { MeshoptEncoder } = await import('meshoptimizer/encoder');
  await MeshoptEncoder.ready;
  const indices = Uint32Array.from(mesh.indices);
  const [remap, vertexCount] = MeshoptEncoder.reorderMesh(indices, true, false);
  const attributes = Object.entries(mesh.attributes);

  const writer = new BitWriter();
  writer.unsigned(vertexCount);
  writer.unsigned(indices.length);
  writer.bytes(MeshoptEncoder.encodeIndexBuffer(bytesOf(indices), indices.length, indices.BYTES_PER_ELEMENT));
  writer.unsigned(attributes.length);
  for (const [name, { array, itemSize, normalized }] of attributes) {
    const stride = itemSize * array.BYTES_PER_ELEMENT;
    if (stride % 4 !== 0) throw new Error(`The attribute "${name}" must take a multiple of 4 bytes a vertex`);
    writer.text(name);
    writer.unsigned(ARRAY_TYPES.findIndex((type) => array instanceof type));
    writer.unsigned(itemSize);
    writer.flag(normalized);
    const plain = reorderVertices(array, stride, remap, vertexCount);
    const encoded = MeshoptEncoder.encodeVertexBuffer(plain, vertexCount, stride);
    // Meshopt suits values that drift, but hides from deflate those that repeat.
    const isPlain =
      vertexCount < MAX_TRIED_VERTICES && deflateSync(plain).length < deflateSync(encoded).length;
    writer.flag(isPlain);
    writer.bytes(isPlain ? plain : encoded);
  }
  return pack(writer.finish());
}

export async function decodeMesh(file: Uint8Array): Promise<MeshData> {
  await MeshoptDecoder.ready;
  const reader = new BitReader(unpack(file));
  const vertexCount = reader.unsigned(MAX_VERTICES);
  const IndexArray = vertexCount > MAX_SHORT_INDEXED_VERTICES ? Uint32Array : Uint16Array;
  const indices = new IndexArray(reader.unsigned(MAX_INDICES));
  MeshoptDecoder.decodeIndexBuffer(
    bytesOf(indices),
    indices.length,
    indices.BYTES_PER_ELEMENT,
    reader.bytes(),
  );

  const mesh: MeshData = { attributes: {}, indices };
  for (let left = reader.unsigned(MAX_ATTRIBUTES); left > 0; left--) {
    const name = reader.text();
    const ArrayType = ARRAY_TYPES[reader.unsigned(ARRAY_TYPES.length - 1)];
    const itemSize = reader.unsigned(MAX_ITEM_SIZE);
    const normalized = reader.flag();
    const array = new ArrayType(vertexCount * itemSize);
    const stride = itemSize * array.BYTES_PER_ELEMENT;
    if (reader.flag()) bytesOf(array).set(reader.bytes(array.byteLength));
    else MeshoptDecoder.decodeVertexBuffer(bytesOf(array), vertexCount, stride, reader.bytes());
    mesh.attributes[name] = { array, itemSize, normalized };
  }
  return mesh;
}

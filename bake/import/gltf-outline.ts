import * as v from 'valibot';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import { checkLimit } from './model.ts';

const GLB = { magic: 0x46546c67, lengthAt: 8, jsonLengthAt: 12, jsonAt: 20 };
const MAX_DEPTH = 256;
/** A vertex or a key takes more than this once decoded, so no honest file has more of them. */
const MAX_ELEMENTS = 40 * IMPORT_LIMITS.triangles;
/** Those that change what the geometry or the pictures are. Any other only refines a material. */
const UNDERSTOOD =
  /^(KHR_(draco_mesh_compression|mesh_quantization|meshopt_compression|texture_transform|lights_punctual|materials_(?!pbrSpec).+)|EXT_(meshopt_compression|texture_(webp|avif)|mesh_gpu_instancing)|OMI_.+|MOZ_.+)$/;

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const listOf = <Entry extends v.GenericSchema>(
  entry: Entry,
): v.OptionalSchema<v.ArraySchema<Entry, undefined>, () => []> => v.optional(v.array(entry), (): [] => []);
const Instancing = v.object({
  EXT_mesh_gpu_instancing: v.optional(v.object({ attributes: v.record(v.string(), Index) })),
});

const OutlineSchema = v.object({
  asset: v.object({ version: v.pipe(v.string(), v.startsWith('2', 'Only glTF 2 is read')) }),
  extensionsUsed: listOf(v.string()),
  extensionsRequired: listOf(v.string()),
  accessors: listOf(v.object({ count: Index })),
  buffers: listOf(v.object({ byteLength: Index, uri: v.optional(v.string()) })),
  images: listOf(
    v.object({ name: v.optional(v.string()), uri: v.optional(v.string()), bufferView: v.optional(Index) }),
  ),
  meshes: listOf(
    v.object({
      primitives: v.array(
        v.object({ indices: v.optional(Index), attributes: v.object({ POSITION: v.optional(Index) }) }),
      ),
    }),
  ),
  nodes: listOf(
    v.object({ mesh: v.optional(Index), children: listOf(Index), extensions: v.optional(Instancing) }),
  ),
});

export type Outline = v.InferOutput<typeof OutlineSchema>;

function jsonOf(file: Uint8Array): Uint8Array {
  const head = new DataView(file.buffer, file.byteOffset, file.byteLength);
  if (file.length < GLB.jsonAt || head.getUint32(0, true) !== GLB.magic) return file;
  const length = head.getUint32(GLB.lengthAt, true);
  if (length > file.length)
    throw new Error(`It is cut short: ${file.length} of its ${length} bytes are there.`);
  return file.subarray(GLB.jsonAt, GLB.jsonAt + head.getUint32(GLB.jsonLengthAt, true));
}

/** A node with two parents, or one that is its own ancestor, would make loading go on for ever. */
function checkTree({ nodes }: Outline): void {
  const parents = new Map<number, number>();
  for (const [parent, { children }] of nodes.entries()) {
    for (const child of children) {
      if (parents.has(child)) throw new Error(`Its node ${child} has two parents.`);
      parents.set(child, parent);
    }
  }
  for (const node of nodes.keys()) {
    let depth = 0;
    for (let above = parents.get(node); above !== undefined; above = parents.get(above))
      if (++depth > MAX_DEPTH) throw new Error(`Its nodes lie more than ${MAX_DEPTH} deep, or in a ring.`);
  }
}

function countTriangles({ nodes, meshes, accessors }: Outline): number {
  const countOf = (accessor = Infinity): number => accessors.at(accessor)?.count ?? 0;
  const byMesh = meshes.map(({ primitives }) =>
    primitives.reduce((sum, { indices, attributes }) => sum + countOf(indices ?? attributes.POSITION) / 3, 0),
  );
  return nodes.reduce((sum, { mesh = Infinity, extensions }) => {
    const [instanced] = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    return sum + Math.floor(byMesh.at(mesh) ?? 0) * (countOf(instanced) || 1);
  }, 0);
}

/** Reads a glTF file's own description, and refuses what is past a limit before anything is decoded. */
export function readOutline(file: Uint8Array): Outline {
  const json = new TextDecoder().decode(jsonOf(file));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), OutlineSchema), json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const field = v.getDotPath(issue);
    throw new Error(field ? `It is not valid glTF. ${field}: ${issue.message}.` : 'It is not a glTF file.');
  }
  const outline = result.output;
  const unknown = outline.extensionsRequired.find((name) => !UNDERSTOOD.test(name));
  if (unknown)
    throw new Error(
      `It needs the extension ${unknown}, which the game does not have. Export it without that.`,
    );
  checkLimit(outline.nodes.length, IMPORT_LIMITS.nodes, 'nodes');
  checkTree(outline);
  checkLimit(countTriangles(outline), IMPORT_LIMITS.triangles, 'triangles');
  checkLimit(
    outline.accessors.reduce((sum, { count }) => sum + count, 0),
    MAX_ELEMENTS,
    'vertices, indices and keys',
  );
  checkLimit(
    outline.buffers.reduce((sum, { byteLength }) => sum + byteLength, 0),
    2 * IMPORT_LIMITS.bytes,
    'bytes of buffers',
  );
  return outline;
}

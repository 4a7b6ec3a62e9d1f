import type { DecoderModule } from 'draco3dgltf';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { Texture } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { dracoLoaderOf } from './draco.ts';
import { type Outline, readOutline } from './gltf-outline.ts';
import type { Model, ReadBeside, StoredPicture } from './model.ts';

export interface GltfSources {
  readonly readBeside: ReadBeside;
  loadDraco(): Promise<DecoderModule>;
}

/** Left to itself, three would fetch whatever a file names, and decode every picture. */
function keepFromFetching(parser: GLTFParser, { buffers, images }: Outline, readBeside: ReadBeside): void {
  const read: ReadBeside = async (uri) =>
    uri.startsWith('data:') ? new Uint8Array(await (await fetch(uri)).arrayBuffer()) : readBeside(uri);
  const loadOwnBuffer = parser.loadBuffer.bind(parser);
  parser.loadBuffer = async (index) => {
    const { uri } = buffers[index];
    if (uri === undefined && index > 0) throw new Error(`Its buffer ${index} is missing.`);
    return uri === undefined ? loadOwnBuffer(index) : Uint8Array.from(await read(uri)).buffer;
  };
  const pictures = images.map(
    ({ name, uri, bufferView = 0 }, index): StoredPicture => ({
      name: name ?? (uri?.startsWith('data:') === false ? uri : `number ${index}`),
      read: async () =>
        uri === undefined
          ? new Uint8Array((await parser.getDependency('bufferView', bufferView)) as ArrayBuffer)
          : read(uri),
    }),
  );
  parser.loadImageSource = (index) => Promise.resolve(new Texture(pictures[index]));
}

/** A .glb or a .gltf, with Draco or meshopt compression or none. */
export async function readGltf(file: Uint8Array, { readBeside, loadDraco }: GltfSources): Promise<Model> {
  const outline = readOutline(file);
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => {
    keepFromFetching(parser, outline, readBeside);
    return { name: 'own-files' };
  });
  if (outline.extensionsUsed.includes('KHR_draco_mesh_compression'))
    loader.setDRACOLoader(dracoLoaderOf(await loadDraco()));
  const { scene, animations } = await loader.parseAsync(new Uint8Array(file).buffer, '');
  if (!scene) throw new Error('It holds no scene.');
  return { root: scene, clips: animations };
}

import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve, win32 } from 'node:path';
import { unescape } from 'node:querystring';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import {
  type Color,
  Group,
  type Loader,
  LoadingManager,
  type Material,
  Mesh,
  type Object3D,
  Texture,
} from 'three';
import { ColladaComposer } from 'three/addons/loaders/collada/ColladaComposer.js';
import { ColladaParser } from 'three/addons/loaders/collada/ColladaParser.js';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import type { Model, StoredPicture } from '#bake/import/model.ts';
import { readGltf } from '#bake/import/read-gltf.ts';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import { readLimited } from './folder.ts';

const DECIMAL_COMMA = /(?<=\d),(?=\d)/g;
const QUARTER_TURN = Math.PI / 2;

/** Files often name others by where they lay on the author's computer, so the model's own folder is tried too. */
function pathBeside(model: string, reference: string): string {
  const names = [unescape(reference), reference].map((name) =>
    name.replace(/^file:\/\//, '').replaceAll('\\', '/'),
  );
  const paths = [
    ...names.map((name) => resolve(dirname(model), name)),
    ...names.flatMap((name) =>
      ['.', 'textures', 'Textures'].map((folder) => join(dirname(model), folder, win32.basename(name))),
    ),
  ];
  return paths.find((path) => existsSync(path)) ?? paths[0];
}

async function readBeside(model: string, reference: string): Promise<Uint8Array> {
  if (/^https?:/i.test(reference))
    throw new Error(`It needs ${reference}. Download that, and name the copy instead.`);
  return readLimited(pathBeside(model, reference), IMPORT_LIMITS.bytes);
}

/** Stands in for three's texture loader, which needs a browser. */
function pictureLoader(model: string): Loader {
  const pictures = new Map<string, StoredPicture>();
  function load(name: string): Texture {
    if (!pictures.has(name)) pictures.set(name, { name, read: () => readBeside(model, name) });
    return new Texture(pictures.get(name));
  }
  return { load } as unknown as Loader;
}

/** three takes the colours of these formats for sRGB, but Blender writes them linear. */
function mendBlenderColours(root: Object3D): void {
  const materials = new Set<Material & { color?: Color; emissive?: Color }>();
  root.traverse(
    (node) =>
      node instanceof Mesh && [(node as Mesh).material].flat().map((material) => materials.add(material)),
  );
  for (const { color, emissive } of materials)
    for (const colour of [color, emissive]) colour?.convertLinearToSRGB();
}

function readCollada(text: string, path: string): Model {
  if (!text.includes('<COLLADA')) throw new Error('It is not a Collada file.');
  // three's parser expects a browser's, and reports each file's version.
  const StrictParser = DOMParser.bind(null, { onError: onErrorStopParsing });
  Object.assign(globalThis, { DOMParser: StrictParser }).console.debug = () => {};
  const { library, asset, collada } = new ColladaParser().parse(text.replaceAll(DECIMAL_COMMA, '.'));
  const loader = pictureLoader(path);
  const { scene, animations } = new ColladaComposer(library, collada, loader, loader).compose();
  const root = new Group().add(scene);
  root.scale.setScalar(asset.unit);
  if (asset.upAxis.trim() === 'Z_UP') root.rotation.x = -QUARTER_TURN;
  if (asset.upAxis.trim() === 'X_UP') root.rotation.z = QUARTER_TURN;
  if (/<authoring_tool>Blender/.test(text)) mendBlenderColours(root);
  return { root, clips: animations };
}

function readObj(text: string, path: string): Model {
  const loader = new OBJLoader();
  const library = /^mtllib\s+(.+?)\s*$/m.exec(text)?.[1];
  if (library !== undefined && existsSync(pathBeside(path, library))) {
    const materials = new TextDecoder().decode(readLimited(pathBeside(path, library), IMPORT_LIMITS.bytes));
    loader.setMaterials(
      new MTLLoader(new LoadingManager().addHandler(/./, pictureLoader(path))).parse(materials, ''),
    );
  } else if (library !== undefined) {
    console.error(`Its materials, ${library}, are not beside it, so it will be white.`);
  }
  const root = loader.parse(text);
  if (text.startsWith('# Blender')) mendBlenderColours(root);
  return { root, clips: [] };
}

const TEXT_READERS = new Map([
  ['.dae', readCollada],
  ['.obj', readObj],
]);

export function isModelFile(path: string): boolean {
  return /\.(glb|gltf|dae|obj)$/i.test(path);
}

export async function readModel(path: string): Promise<Model> {
  const file = readLimited(path, IMPORT_LIMITS.bytes);
  if (!isModelFile(path))
    throw new Error('It is not a .glb, .gltf, .dae or .obj file. Blender exports all of these.');
  const readText = TEXT_READERS.get(extname(path).toLowerCase());
  if (readText) return readText(new TextDecoder().decode(file), path);
  return readGltf(file, {
    readBeside: (reference) => readBeside(path, reference),
    loadDraco: async () => (await import('draco3dgltf')).default.createDecoderModule(),
  });
}

import { expose } from 'comlink';
import createDraco from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import dracoUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import { zipSync } from 'fflate';
import { Box3, Vector3 } from 'three';
import { bakeImport, type Imported } from '#bake/import/bake-import.ts';
import type { Model, ReadBeside } from '#bake/import/model.ts';
import { readGltf } from '#bake/import/read-gltf.ts';
import { layoutOf, voidUnder } from '#bake/import/scene-space.ts';
import { recutLand } from '#bake/tiles/recut-land.ts';
import type { EmitFile } from '#common/space/files.ts';
import { keptName } from '#common/space/kept.ts';
import type { LandSpec } from '#common/space/land.ts';

// Work for authors: importing models and exporting spaces. It is loaded only when asked for.

/** A model wider than this, or one with lights, is meant to be walked through. */
const SCENE_METRES = 12;
/** These are compressed already. */
const PACKED = /\.(bin|mesh|jpg|png|webp|mp3|mp4|webm)$/;

export interface Made extends Imported {
  readonly files: Map<string, Uint8Array>;
  /** For a scene that has a space to itself. */
  readonly alone?: ReturnType<typeof layoutOf> & { readonly land: LandSpec };
}

export interface Order {
  readonly name: string;
  readonly title: string;
  readonly isAlone: boolean;
  /** Whether its files are named as a world keeps them, or as parts of the file's own address. */
  readonly isKept: boolean;
}

function isScene({ root }: Model): boolean {
  const { x, z } = new Box3().setFromObject(root).getSize(new Vector3());
  return Math.max(x, z) > SCENE_METRES || root.getObjectsByProperty('isLight', true).length > 0;
}

async function loadDraco(): ReturnType<typeof createDraco> {
  const response = await fetch(dracoUrl);
  if (!response.ok)
    throw new Error(`It needs the Draco decoder, for which the server answered ${response.status}.`);
  return createDraco({ wasmBinary: await response.arrayBuffer() });
}

const maker = {
  async importModel(
    file: Uint8Array,
    { isAlone, isKept, ...names }: Order,
    readBeside: ReadBeside,
  ): Promise<Made> {
    const files = new Map<string, Uint8Array>();
    const emit: EmitFile = (label, bytes) => {
      const name = isKept ? keptName(label, bytes) : `#${label}`;
      files.set(name, bytes);
      return name;
    };
    const model = await readGltf(file, { readBeside, loadDraco });
    const imported = await bakeImport(
      model,
      { ...names, role: isAlone || isScene(model) ? 'scene' : 'prop' },
      emit,
    );
    return {
      ...imported,
      files,
      alone: isAlone ? { ...layoutOf(imported), land: voidUnder(imported, emit) } : undefined,
    };
  },
  recutLand,
  zip: (files: Map<string, Uint8Array>): Uint8Array =>
    zipSync(
      Object.fromEntries(
        Array.from(files, ([path, bytes]) => [path, [bytes, { level: PACKED.test(path) ? 0 : 6 }]]),
      ),
    ),
};

export type Maker = typeof maker;

expose(maker);

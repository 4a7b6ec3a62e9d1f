import {
  DataTexture,
  FloatType,
  Group,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type Mesh,
  type RawShaderMaterial,
  RGBAFormat,
  type Texture,
  type Vector3,
} from 'three';
import { messageOf } from '#common/errors.ts';
import { FLOATS_PER_MATRIX, unpackFloats, unpackLevel } from '#common/imports/files.ts';
import { countFrames, type ImportSpec } from '#common/space/import.ts';
import type { Assets } from '../../assets.ts';
import { createInstanceList, createListMesh, setShape, showList } from '../instances.ts';
import { toGeometry } from '../load-mesh.ts';
import { createPartMaterial, loadTextures, type Studio } from './materials.ts';

/** import.vert.glsl says what each holds. */
const ATTRIBUTES = ['place', 'facing', 'frames'];
export const INSTANCE_FLOATS: number = 4 * ATTRIBUTES.length;
const MAX_INSTANCES = 1024;

export interface Workshop extends Studio, Pick<Assets, 'loadFile' | 'jobs'> {
  onBroken(error: Error): void;
}

interface Level {
  readonly meshes: readonly Mesh<InstancedBufferGeometry>[];
  readonly buffer: InstancedInterleavedBuffer;
  count: number;
}

/** All that draws one imported model. Its files arrive as they are first wanted, coarse first. */
export interface Kit {
  readonly spec: ImportSpec;
  readonly object: Group;
  /** Whether it has been asked for and has nothing to show yet. */
  readonly isAwaited: boolean;
  /** Draws it in this frame, at that level or the nearest that has arrived. */
  add(level: number, instance: ArrayLike<number>): void;
  flush(seconds: number): void;
  dispose(): void;
}

/** Where a share of a clip lies among the rows of the poses. */
export function rowOf({ poses }: ImportSpec, clip: number, share: number): number {
  const clips = poses?.clips ?? [];
  let row = share * ((clips.at(clip)?.frames ?? 1) - 1);
  for (let earlier = 0; earlier < clip; earlier++) row += clips[earlier].frames;
  return row;
}

async function loadPoses({ poses }: ImportSpec, { loadFile }: Workshop): Promise<Texture> {
  const [bones, rows] = [poses?.bones ?? 1, Math.max(1, countFrames(poses?.clips ?? []))];
  const count = bones * rows * FLOATS_PER_MATRIX;
  const matrices = poses ? unpackFloats(await loadFile(poses.file), count) : new Float32Array(count);
  return Object.assign(
    new DataTexture(matrices, (bones * FLOATS_PER_MATRIX) / 4, rows, RGBAFormat, FloatType),
    { needsUpdate: true },
  );
}

async function loadLevel(
  file: Uint8Array,
  materials: readonly RawShaderMaterial[],
  { jobs }: Workshop,
): Promise<Level> {
  const buffer = createInstanceList(ATTRIBUTES, MAX_INSTANCES);
  const parts = unpackLevel(file).slice(0, materials.length);
  const shapes = await Promise.all(
    parts.map(async (part) => (part.length > 0 ? toGeometry(await jobs.decodeMesh(part)) : null)),
  );
  const meshes = shapes.flatMap((shape, part) => {
    if (!shape) return [];
    const mesh = Object.assign(createListMesh(buffer, ATTRIBUTES, materials[part]), { castShadow: true });
    setShape(mesh, shape);
    return mesh;
  });
  return { meshes, buffer, count: 0 };
}

export function createKit(spec: ImportSpec, workshop: Workshop): Kit {
  const object = new Group();
  const levels: Level[] = [];
  let [materials, textures]: [RawShaderMaterial[], Texture[]] = [[], []];
  let finest = spec.levels.length;
  let isLoading = false;
  let isDisposed = false;

  function dispose(): void {
    isDisposed = true;
    for (const owned of [...materials, ...textures]) owned.dispose();
    for (const { geometry } of levels.flatMap(({ meshes }) => meshes)) geometry.dispose();
    object.removeFromParent();
  }

  async function dress(): Promise<void> {
    const [poses, maps] = await Promise.all([
      loadPoses(spec, workshop),
      loadTextures(spec, workshop.stage.quality, workshop.loadFile),
    ]);
    textures = [poses, ...maps];
    materials = spec.parts.map((part) => createPartMaterial(workshop, part, maps, poses));
  }

  async function loadFiner(): Promise<void> {
    isLoading = true;
    const [file] = await Promise.all([
      workshop.loadFile(spec.levels[finest - 1].file),
      textures.length === 0 && dress(),
    ]);
    if (!isDisposed) levels[finest - 1] = await loadLevel(file, materials, workshop);
    if (isDisposed) return dispose();
    for (const mesh of levels[--finest].meshes) object.add(mesh);
    isLoading = false;
  }

  function report(error: unknown): void {
    workshop.onBroken(
      new Error(`The model "${spec.name}" cannot be shown. ${messageOf(error)}`, { cause: error }),
    );
  }

  return {
    spec,
    object,
    get isAwaited() {
      return isLoading && finest === spec.levels.length;
    },
    add(wanted, instance) {
      if (wanted < finest && !isLoading) loadFiner().catch(report);
      const level = levels.at(Math.max(wanted, finest));
      if (level && level.count < MAX_INSTANCES)
        level.buffer.array.set(instance, level.count++ * INSTANCE_FLOATS);
    },
    flush(seconds) {
      for (const [part, material] of materials.entries()) {
        const { loop } = spec.parts[part];
        if (loop === undefined) continue;
        const row = rowOf(spec, loop, (seconds / (spec.poses?.clips[loop].seconds ?? 1)) % 1);
        (material.uniforms.uLoop.value as Vector3).set(Math.floor(row), Math.ceil(row), row % 1);
      }
      for (const level of levels.slice(finest)) {
        for (const mesh of level.meshes) showList(mesh, level.buffer, level.count);
        level.count = 0;
      }
    },
    dispose,
  };
}

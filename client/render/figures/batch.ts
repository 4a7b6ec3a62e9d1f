import type { InstancedBufferGeometry, InstancedInterleavedBuffer, Material, Mesh } from 'three';
import { createInstanceList, createListMesh, showList } from '../instances.ts';
import { SHADOW_ONLY } from '../shadow.ts';

/** The most figures that are drawn in a frame. */
export const MAX_FIGURES = 1024;
/** The `vec4` attributes of an instance. figure.vert.glsl says what they hold. */
const ATTRIBUTES = ['place', 'facing', 'frames', 'look', 'dress'];
export const INSTANCE_FLOATS: number = ATTRIBUTES.length * 4;

/** One draw: a detail level of a figure, in the picture or in the shadow map. */
export interface Batch {
  mesh: Mesh<InstancedBufferGeometry>;
  buffer: InstancedInterleavedBuffer;
  planned: number;
  count: number;
}

export function createBatch(material: Material, isShadow: boolean): Batch {
  const buffer = createInstanceList(ATTRIBUTES, MAX_FIGURES);
  const mesh = createListMesh(buffer, ATTRIBUTES, material);
  mesh.castShadow = isShadow;
  if (isShadow) mesh.layers.set(SHADOW_ONLY);
  return { mesh, buffer, planned: 0, count: 0 };
}

export function addInstance(batch: Batch, instance: Float32Array): void {
  batch.buffer.array.set(instance, batch.count++ * INSTANCE_FLOATS);
}

/** Draws what was added, and starts the next frame's list. */
export function flushBatch(batch: Batch): void {
  showList(batch.mesh, batch.buffer, batch.count);
  batch.planned = 0;
  batch.count = 0;
}

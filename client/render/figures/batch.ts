import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
} from 'three';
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
  const values = new Float32Array(MAX_FIGURES * INSTANCE_FLOATS);
  const buffer = new InstancedInterleavedBuffer(values, INSTANCE_FLOATS).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  for (const [index, name] of ATTRIBUTES.entries()) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
  }
  // Instances are culled one by one, so three need not measure the mesh.
  geometry.boundingSphere = new Sphere();
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.visible = false;
  mesh.castShadow = isShadow;
  if (isShadow) mesh.layers.set(SHADOW_ONLY);
  return { mesh, buffer, planned: 0, count: 0 };
}

/** Shares the shape's buffers rather than copying them. */
export function setBatchShape({ mesh }: Batch, shape: BufferGeometry): void {
  mesh.geometry.setIndex(shape.index);
  for (const [name, attribute] of Object.entries(shape.attributes))
    mesh.geometry.setAttribute(name, attribute);
}

export function addInstance(batch: Batch, instance: Float32Array): void {
  batch.buffer.array.set(instance, batch.count++ * INSTANCE_FLOATS);
}

/** Draws what was added, and starts the next frame's list. */
export function flushBatch(batch: Batch): void {
  const { mesh, buffer, count } = batch;
  mesh.geometry.instanceCount = count;
  mesh.visible = count > 0;
  batch.planned = 0;
  batch.count = 0;
  if (count === 0) return;
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, count * INSTANCE_FLOATS);
  buffer.needsUpdate = true;
}

import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';
import { showList } from '../instances.ts';
import { SHADOW_ONLY } from '../shadow.ts';

const FIRST_CAPACITY = 64;

/** One draw call: a shape, and a list of its instances that is refilled as the view changes. */
export interface Batch {
  readonly mesh: Mesh;
  readonly trianglesEach: number;
  /** Four numbers an attribute, instance after instance. `add` may replace the array. */
  values: Float32Array;
  count: number;
  /** Appends an instance, and returns where its values start. */
  add(): number;
  upload(): void;
  dispose(): void;
}

export function createBatch(
  shape: BufferGeometry,
  material: Material,
  attributeNames: readonly string[],
  role: 'picture' | 'shadow' = 'picture',
): Batch {
  const stride = attributeNames.length * 4;
  const geometry = new InstancedBufferGeometry();
  // Copies, since disposing of a geometry frees its buffers even if another shares them.
  for (const [name, attribute] of Object.entries(shape.attributes))
    geometry.setAttribute(name, attribute.clone());
  geometry.setIndex(shape.index?.clone() ?? null);
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.matrixAutoUpdate = false;
  mesh.visible = false;
  if (role === 'shadow') {
    mesh.castShadow = true;
    mesh.layers.set(SHADOW_ONLY);
  }
  let buffer: InstancedInterleavedBuffer | null = null;

  function attachValues(): InstancedInterleavedBuffer {
    // A buffer cannot grow on the GPU, so the old one is freed.
    geometry.dispose();
    const attached = new InstancedInterleavedBuffer(batch.values, stride).setUsage(DynamicDrawUsage);
    for (const [index, name] of attributeNames.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(attached, 4, index * 4));
    }
    return attached;
  }

  const batch: Batch = {
    mesh,
    trianglesEach: (shape.index ?? shape.attributes.position).count / 3,
    values: new Float32Array(FIRST_CAPACITY * stride),
    count: 0,
    add() {
      const start = batch.count++ * stride;
      if (start === batch.values.length) {
        const larger = new Float32Array(start * 2);
        larger.set(batch.values);
        batch.values = larger;
      }
      return start;
    },
    upload() {
      if (buffer?.array !== batch.values) buffer = attachValues();
      showList(mesh, buffer, batch.count);
    },
    dispose: () => geometry.dispose(),
  };
  return batch;
}

export function setFour(values: Float32Array, at: number, a: number, b: number, c: number, d: number): void {
  values[at] = a;
  values[at + 1] = b;
  values[at + 2] = c;
  values[at + 3] = d;
}

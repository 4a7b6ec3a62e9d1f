import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** One draw whose instances are listed anew each frame. */
export interface Instances {
  readonly mesh: Mesh;
  /** Four numbers for each attribute of each instance. */
  readonly values: Float32Array;
  /** Uploads and draws the first `count`. */
  show(count: number): void;
}

export interface InstanceShape {
  /** x, y and z of each vertex. */
  positions: number[];
  indices?: number[];
  /** The names of the `vec4` attributes that each instance has. */
  attributes: string[];
  capacity: number;
}

export function createInstances(
  { positions, indices, attributes, capacity }: InstanceShape,
  material: Material,
): Instances {
  const stride = attributes.length * 4;
  const values = new Float32Array(capacity * stride);
  const buffer = new InstancedInterleavedBuffer(values, stride).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3));
  if (indices) geometry.setIndex(indices);
  for (const [index, name] of attributes.entries()) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
  }
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.visible = false;
  return {
    mesh,
    values,
    show(count) {
      geometry.instanceCount = count;
      mesh.visible = count > 0;
      buffer.clearUpdateRanges();
      buffer.addUpdateRange(0, count * stride);
      buffer.needsUpdate = true;
    },
  };
}

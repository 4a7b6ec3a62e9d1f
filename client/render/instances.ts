import {
  BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Sphere,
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

/** Room for instances, each of which has a `vec4` for every attribute. */
export function createInstanceList(
  attributes: readonly string[],
  capacity: number,
): InstancedInterleavedBuffer {
  const stride = attributes.length * 4;
  return new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride).setUsage(
    DynamicDrawUsage,
  );
}

/** A hidden mesh that draws the list. Its instances are culled one by one, so three need not measure it. */
export function createListMesh(
  list: InstancedInterleavedBuffer,
  attributes: readonly string[],
  material: Material,
): Mesh<InstancedBufferGeometry> {
  const geometry = Object.assign(new InstancedBufferGeometry(), { boundingSphere: new Sphere() });
  for (const [index, name] of attributes.entries())
    geometry.setAttribute(name, new InterleavedBufferAttribute(list, 4, index * 4));
  return Object.assign(new Mesh(geometry, material), { frustumCulled: false, visible: false });
}

/** Shares the shape's buffers rather than copying them. */
export function setShape({ geometry }: Mesh, shape: BufferGeometry): void {
  geometry.setIndex(shape.index);
  for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
}

/** Uploads and draws the first `count` of the list. */
export function showList(
  mesh: Mesh<InstancedBufferGeometry>,
  list: InstancedInterleavedBuffer,
  count: number,
): void {
  mesh.geometry.instanceCount = count;
  mesh.visible = count > 0;
  if (count === 0) return;
  list.clearUpdateRanges();
  list.addUpdateRange(0, count * list.stride);
  list.needsUpdate = true;
}

export function createInstances(
  { positions, indices, attributes, capacity }: InstanceShape,
  material: Material,
): Instances {
  const list = createInstanceList(attributes, capacity);
  const mesh = createListMesh(list, attributes, material);
  mesh.geometry.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3));
  if (indices) mesh.geometry.setIndex(indices);
  return { mesh, values: list.array as Float32Array, show: (count) => showList(mesh, list, count) };
}

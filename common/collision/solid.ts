import { length2, length3 } from '../math/point.ts';
import type { Prop } from '../props/prop.ts';
import type { PropCollider } from '../space/prop.ts';
import { TRIANGLE_STRIDE } from './triangle.ts';

type MeshCollider = Extract<PropCollider, { kind: 'mesh' }>;

/** An upright cylinder that bounds a collider, in metres from its origin. */
export interface Extent {
  readonly radius: number;
  readonly bottom: number;
  readonly top: number;
}

/** Something that bodies cannot enter, in world coordinates. Without triangles, it is its own bounding cylinder. */
export interface Solid extends Extent {
  readonly x: number;
  readonly z: number;
  readonly triangles: Float64Array | null;
  /** Rock and ladders give handholds; trunks and walls do not. */
  readonly climbable: boolean;
}

export function extentOf(collider: PropCollider): Extent {
  if (collider.kind === 'trunk') return { radius: collider.radius, bottom: -1, top: collider.height };
  const extent = { radius: 0, bottom: 0, top: 0 };
  for (let at = 0; at < collider.vertices.length; at += 3) {
    extent.radius = Math.max(extent.radius, length2(collider.vertices[at], collider.vertices[at + 2]));
    extent.bottom = Math.min(extent.bottom, collider.vertices[at + 1]);
    extent.top = Math.max(extent.top, collider.vertices[at + 1]);
  }
  return extent;
}

function placeTriangles({ vertices, triangles }: MeshCollider, prop: Omit<Prop, 'kind'>): Float64Array {
  const cos = Math.cos(prop.yaw) * prop.scale;
  const sin = Math.sin(prop.yaw) * prop.scale;
  const data = new Float64Array((triangles.length / 3) * TRIANGLE_STRIDE);
  let end = 0;
  for (let first = 0; first < triangles.length; first += 3) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = triangles[first + corner] * 3;
      data[end + corner * 3] = prop.x + vertices[vertex] * cos + vertices[vertex + 2] * sin;
      data[end + corner * 3 + 1] = prop.y + vertices[vertex + 1] * prop.scale;
      data[end + corner * 3 + 2] = prop.z - vertices[vertex] * sin + vertices[vertex + 2] * cos;
    }
    if (addNormal(data.subarray(end))) end += TRIANGLE_STRIDE;
  }
  return data.subarray(0, end);
}

/** False for a triangle with no area, which has no normal. */
function addNormal(triangle: Float64Array): boolean {
  const [ax, ay, az, bx, by, bz, cx, cy, cz] = triangle;
  const x = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
  const y = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
  const z = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const length = length3(x, y, z);
  if (!(length > 0)) return false;
  triangle.set([x / length, y / length, z / length], 9);
  return true;
}

export function placeSolid(collider: PropCollider, extent: Extent, prop: Omit<Prop, 'kind'>): Solid {
  return {
    x: prop.x,
    z: prop.z,
    radius: extent.radius * prop.scale,
    bottom: prop.y + extent.bottom * prop.scale,
    top: prop.y + extent.top * prop.scale,
    triangles: collider.kind === 'mesh' ? placeTriangles(collider, prop) : null,
    climbable: collider.kind === 'mesh',
  };
}

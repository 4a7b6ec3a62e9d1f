// Triangles are sorted by ring and bearing around the eye, so that any view is a few runs of indices.
import type { Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import { type Bounds, boundTriangle, type Horizon, isBelowHorizon, type Vertices } from './horizon.ts';

export const SECTORS = 32;
/** Where the second and third rings start, in metres. The first is always drawn whole. */
const RING_STARTS = [22, 240];
/** One more ring holds whatever lies below the horizon, at any distance. */
export const HIDDEN_RING: number = RING_STARTS.length + 1;
export const RINGS: number = HIDDEN_RING + 1;
export const HULL_CORNERS = 8;
/** The most sectors that a wide screen shows at once. */
const SECTORS_IN_VIEW = 14;

/** A wedge is one sector of one ring, and its number is `ring * SECTORS + sector`. */
export interface Wedges {
  readonly indices: Uint32Array;
  /** Where each wedge's indices start, and then where the last one's end. */
  readonly starts: Uint32Array;
  /** x, y and z of the corners of a solid that holds each wedge. */
  readonly hulls: Float32Array;
}

function wedgeOf(dx: number, dz: number): number {
  const squared = dx * dx + dz * dz;
  let ring = 0;
  while (ring < RING_STARTS.length && squared >= RING_STARTS[ring] * RING_STARTS[ring]) ring++;
  return ring * SECTORS + (Math.floor((Math.atan2(dz, dx) / TAU + 1) * SECTORS) % SECTORS);
}

/** The hull is a slice of a pyramid whose tip is the eye. */
function fitHull(wedges: Wedges, wedge: number, { positions, lows, highs }: Vertices, eye: Point): void {
  const bearing = (((wedge % SECTORS) + 0.5) / SECTORS) * TAU;
  const aheadX = Math.cos(bearing);
  const aheadZ = Math.sin(bearing);

  let [near, left, bottom] = [Infinity, Infinity, Infinity];
  let [far, right, top] = [-Infinity, -Infinity, -Infinity];
  for (let index = wedges.starts[wedge]; index < wedges.starts[wedge + 1]; index++) {
    const vertex = wedges.indices[index];
    const dx = positions[3 * vertex] - eye.x;
    const dz = positions[3 * vertex + 2] - eye.z;
    const ahead = Math.max(dx * aheadX + dz * aheadZ, 1);
    const aside = (dz * aheadX - dx * aheadZ) / ahead;

    near = Math.min(near, ahead);
    far = Math.max(far, ahead);
    left = Math.min(left, aside);
    right = Math.max(right, aside);
    bottom = Math.min(bottom, (lows[vertex] - eye.y) / ahead);
    top = Math.max(top, (highs[vertex] - eye.y) / ahead);
  }
  for (let corner = 0; corner < HULL_CORNERS; corner++) {
    const ahead = corner & 1 ? far : near;
    const aside = (corner & 2 ? right : left) * ahead;
    const at = 3 * (wedge * HULL_CORNERS + corner);
    wedges.hulls[at] = eye.x + ahead * aheadX - aside * aheadZ;
    wedges.hulls[at + 1] = eye.y + (corner & 4 ? top : bottom) * ahead;
    wedges.hulls[at + 2] = eye.z + ahead * aheadZ + aside * aheadX;
  }
}

export function sortIntoWedges(
  corners: Uint32Array,
  vertices: Vertices,
  eye: Point,
  horizon: Horizon | null,
): Wedges {
  const bounds: Bounds = { x: 0, z: 0, radius: 0, bottom: 0, top: 0 };
  const starts = new Uint32Array(RINGS * SECTORS + 1);
  const homes = new Uint8Array(corners.length / 3);
  for (let triangle = 0; triangle < homes.length; triangle++) {
    const { x, z, radius, top } = boundTriangle(vertices, corners, 3 * triangle, bounds);
    const wedge = wedgeOf(x - eye.x, z - eye.z);
    const isBehindLand = horizon !== null && isBelowHorizon(horizon, x, z, radius, top);
    homes[triangle] = isBehindLand ? HIDDEN_RING * SECTORS + (wedge % SECTORS) : wedge;
    starts[homes[triangle] + 1] += 3;
  }
  for (let wedge = 1; wedge < starts.length; wedge++) starts[wedge] += starts[wedge - 1];

  const indices = new Uint32Array(corners.length);
  const cursors = starts.slice();
  for (let index = 0; index < corners.length; index++)
    indices[cursors[homes[(index / 3) | 0]]++] = corners[index];

  const wedges = { indices, starts, hulls: new Float32Array(3 * HULL_CORNERS * RINGS * SECTORS) };
  for (let wedge = SECTORS; wedge < RINGS * SECTORS; wedge++) fitHull(wedges, wedge, vertices, eye);
  return wedges;
}

/** The triangles in the view that holds the most, hidden ones included. */
export function busiestView(surfaces: readonly Wedges[]): number {
  let most = 0;
  for (let first = 0; first < SECTORS; first++) {
    let count = 0;
    for (const { starts } of surfaces) {
      for (let wedge = 0; wedge < RINGS * SECTORS; wedge++) {
        const isInView = wedge < SECTORS || (wedge - first) % SECTORS < SECTORS_IN_VIEW;
        if (isInView) count += starts[wedge + 1] - starts[wedge];
      }
    }
    most = Math.max(most, count / 3);
  }
  return most;
}

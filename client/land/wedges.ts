// Triangles are sorted by ring and bearing around the eye, so that any view is a few runs of indices.
import type { Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';

export const SECTORS = 32;
/** Where the second and third rings start, in metres. The first is always drawn whole. */
const RING_STARTS = [22, 240];
export const RINGS: number = RING_STARTS.length + 1;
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

/** Fills `span` with the least and greatest height that a vertex can be drawn at. */
export type HeightSpan = (vertex: number, span: { low: number; high: number }) => void;

function wedgeOf(dx: number, dz: number): number {
  const squared = dx * dx + dz * dz;
  let ring = 0;
  while (ring < RING_STARTS.length && squared >= RING_STARTS[ring] * RING_STARTS[ring]) ring++;
  return ring * SECTORS + (Math.floor((Math.atan2(dz, dx) / TAU + 1) * SECTORS) % SECTORS);
}

/** The hull is a slice of a pyramid whose tip is the eye. */
function fitHull(
  wedges: Wedges,
  wedge: number,
  positions: Float32Array,
  spanOf: HeightSpan,
  eye: Point,
): void {
  const bearing = (((wedge % SECTORS) + 0.5) / SECTORS) * TAU;
  const aheadX = Math.cos(bearing);
  const aheadZ = Math.sin(bearing);
  const span = { low: 0, high: 0 };
  let [near, left, bottom] = [Infinity, Infinity, Infinity];
  let [far, right, top] = [-Infinity, -Infinity, -Infinity];
  for (let index = wedges.starts[wedge]; index < wedges.starts[wedge + 1]; index++) {
    const vertex = wedges.indices[index];
    const dx = positions[3 * vertex] - eye.x;
    const dz = positions[3 * vertex + 2] - eye.z;
    const ahead = Math.max(dx * aheadX + dz * aheadZ, 1);
    const aside = (dz * aheadX - dx * aheadZ) / ahead;
    spanOf(vertex, span);
    near = Math.min(near, ahead);
    far = Math.max(far, ahead);
    left = Math.min(left, aside);
    right = Math.max(right, aside);
    bottom = Math.min(bottom, (span.low - eye.y) / ahead);
    top = Math.max(top, (span.high - eye.y) / ahead);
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
  positions: Float32Array,
  spanOf: HeightSpan,
  eye: Point,
): Wedges {
  const starts = new Uint32Array(RINGS * SECTORS + 1);
  const homes = new Uint8Array(corners.length / 3);
  for (let triangle = 0; triangle < homes.length; triangle++) {
    const a = 3 * corners[3 * triangle];
    const b = 3 * corners[3 * triangle + 1];
    const c = 3 * corners[3 * triangle + 2];
    const x = (positions[a] + positions[b] + positions[c]) / 3;
    const z = (positions[a + 2] + positions[b + 2] + positions[c + 2]) / 3;
    homes[triangle] = wedgeOf(x - eye.x, z - eye.z);
    starts[homes[triangle] + 1] += 3;
  }
  for (let wedge = 1; wedge < starts.length; wedge++) starts[wedge] += starts[wedge - 1];

  const indices = new Uint32Array(corners.length);
  const cursors = starts.slice();
  for (let index = 0; index < corners.length; index++)
    indices[cursors[homes[(index / 3) | 0]]++] = corners[index];

  const wedges = { indices, starts, hulls: new Float32Array(3 * HULL_CORNERS * RINGS * SECTORS) };
  for (let wedge = SECTORS; wedge < RINGS * SECTORS; wedge++) fitHull(wedges, wedge, positions, spanOf, eye);
  return wedges;
}

/** The triangles in the view that holds the most. */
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

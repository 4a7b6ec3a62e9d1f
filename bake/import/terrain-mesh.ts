import { Box3, Vector3 } from 'three';
import { FLOATS_PER_TRIANGLE } from '#common/imports/files.ts';
import { clamp } from '#common/math/scalar.ts';
import type { Heightmap } from '../tiles/heightmap.ts';
import type { Model } from './model.ts';
import { posedTriangles, surfacesOf } from './surfaces.ts';

const SAMPLES = { least: 257, most: 2049 };
/** A sample this near a triangle's edge, as a share of the triangle, is on it. */
const EDGE_SLACK = 1e-4;

/** Raises each sample under a triangle to it. Corners are a column, a height and a row. */
function stamp(
  { columns, rows, samples }: Heightmap,
  [ax, ay, az, bx, by, bz, cx, cy, cz]: Float32Array,
): void {
  const area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az);
  if (area === 0) return;
  const [west, east] = [
    Math.floor(Math.min(ax, bx, cx)),
    Math.min(columns - 1, Math.ceil(Math.max(ax, bx, cx))),
  ];
  const [north, south] = [
    Math.floor(Math.min(az, bz, cz)),
    Math.min(rows - 1, Math.ceil(Math.max(az, bz, cz))),
  ];
  for (let row = north; row <= south; row++) {
    for (let column = west; column <= east; column++) {
      const toB = ((column - ax) * (cz - az) - (cx - ax) * (row - az)) / area;
      const toC = ((bx - ax) * (row - az) - (column - ax) * (bz - az)) / area;
      if (toB < -EDGE_SLACK || toC < -EDGE_SLACK || toB + toC > 1 + EDGE_SLACK) continue;
      const at = row * columns + column;
      samples[at] = Math.max(samples[at], ay + toB * (by - ay) + toC * (cy - ay));
    }
  }
}

/** A mesh seen from above, with its longer side and its rise in metres. Where it has a gap, the map is black. */
export function heightmapOf({ root }: Model): { map: Heightmap; size: number; height: number } {
  const surfaces = surfacesOf(root);
  root.updateMatrixWorld(true);
  const corners = posedTriangles(surfaces);
  const box = new Box3().setFromArray(corners);
  const extent = box.getSize(new Vector3());
  const size = Math.max(extent.x, extent.z);
  if (!(Math.min(extent.x, extent.z) > 0 && Number.isFinite(extent.length())))
    throw new Error('Seen from above, it covers no ground.');
  const span =
    clamp(Math.ceil(2 * Math.sqrt(corners.length / FLOATS_PER_TRIANGLE)), SAMPLES.least, SAMPLES.most) - 1;
  const [columns, rows] = [extent.x, extent.z].map(
    (metres) => Math.max(1, Math.round((metres / size) * span)) + 1,
  );
  const map = { columns, rows, samples: new Float32Array(columns * rows) };
  const [least, scale] = [
    box.min.toArray(),
    [(columns - 1) / extent.x, 1 / (extent.y || 1), (rows - 1) / extent.z],
  ];
  const onMap = corners.map((metres, at) => (metres - least[at % 3]) * scale[at % 3]);
  for (let at = 0; at < onMap.length; at += FLOATS_PER_TRIANGLE)
    stamp(map, onMap.subarray(at, at + FLOATS_PER_TRIANGLE));
  return { map, size, height: extent.y };
}

import type { LandMesh } from '#client/land/land-mesh.ts';
import { sourceOf } from '#client/land/leaf-samples.ts';
import { createMeshErrors, measureErrors, surveyLeaf } from '#client/land/mesh-errors.ts';
import { MORPH_SHARE } from '#client/land/triangulate.ts';
import { finestSpan, leavesUnder } from '#common/land/pyramid.ts';
import { clamp, lerp } from '#common/math/scalar.ts';

const BUCKET_METRES = 16;

export function surveyOf(land) {
  const survey = createMeshErrors(finestSpan(land.spec));
  for (const leaf of leavesUnder(land.spec, 0)) surveyLeaf(survey, sourceOf(land.spec, land, leaf));
  measureErrors(survey);
  return survey;
}

/** The height of the ground as the vertex shader draws it for an eye, found by searching the triangles. */
export function drawnGround({ positions, blends, ground }: LandMesh, halfSize: number) {
  const side = (2 * halfSize) / BUCKET_METRES;
  const lineOf = (metres) => clamp(Math.floor((metres + halfSize) / BUCKET_METRES), 0, side - 1);
  const buckets = Array.from({ length: side * side }, () => []);
  for (let first = 0; first < ground.indices.length; first += 3) {
    const corners = [...ground.indices.subarray(first, first + 3)];
    const [xs, zs] = [0, 2].map((axis) => corners.map((vertex) => positions[3 * vertex + axis]));
    if ([...xs, ...zs].some((metres) => Math.abs(metres) > halfSize)) continue;
    for (let row = lineOf(Math.min(...zs)); row <= lineOf(Math.max(...zs)); row++) {
      for (let column = lineOf(Math.min(...xs)); column <= lineOf(Math.max(...xs)); column++) {
        buckets[row * side + column].push({ corners, xs, zs });
      }
    }
  }

  function vertexHeight(vertex, eye) {
    const metres = Math.hypot(positions[3 * vertex] - eye.x, positions[3 * vertex + 2] - eye.z);
    const risen = clamp((1 - metres / blends[3 * vertex + 1]) / MORPH_SHARE, 0, 1);
    return lerp(blends[3 * vertex], positions[3 * vertex + 1], risen);
  }

  return (x: number, z: number, eye): number => {
    for (const { corners, xs, zs } of buckets[lineOf(z) * side + lineOf(x)]) {
      const area = (xs[1] - xs[0]) * (zs[2] - zs[0]) - (xs[2] - xs[0]) * (zs[1] - zs[0]);
      const a = ((xs[1] - x) * (zs[2] - z) - (xs[2] - x) * (zs[1] - z)) / area;
      const b = ((xs[2] - x) * (zs[0] - z) - (xs[0] - x) * (zs[2] - z)) / area;
      if (Math.min(a, b, 1 - a - b) < -1e-9) continue;
      return (
        a * vertexHeight(corners[0], eye) +
        b * vertexHeight(corners[1], eye) +
        (1 - a - b) * vertexHeight(corners[2], eye)
      );
    }
    return -Infinity;
  };
}

/** Brute force: walks the sight line, and says whether it ever dips under the drawn ground. */
export function isSightBlocked(heightAt, eye, target): boolean {
  const metres = Math.hypot(target.x - eye.x, target.z - eye.z);
  for (let walked = 2; walked < metres; walked += 2 + walked / 200) {
    const along = walked / metres;
    const ground = heightAt(lerp(eye.x, target.x, along), lerp(eye.z, target.z, along), eye);
    if (ground > lerp(eye.y, target.y, along)) return true;
  }
  return false;
}

import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Vector } from '#common/figures/source.ts';
import type { Anatomy, Volume } from './anatomy.ts';
import { paintAt } from './field.ts';
import { type Model, smoothNormals } from './model.ts';
import { onHead, placePoint } from './placement.ts';
import { skinVertex } from './skin.ts';
import { meshField } from './surface-nets.ts';
import { add, length, subtract } from './vector.ts';

/** While simplifying, the head is enlarged by this much, so that it keeps more of the triangles. */
const HEAD_MAGNIFICATION = 1.1;
const HEAD_MIDDLE: Vector = [0, 0.1, 0.8];
const HEAD_REACH = 1.6;
/** How much shading and colour count beside shape, by detail level. */
const NORMAL_WEIGHTS = [0.015, 0.008, 0];
const PAINT_WEIGHTS = [0.06, 0.03, 0];
const ATTRIBUTE_STRIDE = 7;

/** Meshes a volume once, and returns a way to reduce it to each level's triangles, finest first. */
export async function prepareFlesh(
  anatomy: Anatomy,
  volume: Volume,
): Promise<(level: number, triangles: number) => Model> {
  await MeshoptSimplifier.ready;
  const { cell, head } = anatomy.source;
  const { points, indices } = meshField(volume.field, cell);
  const normals = smoothNormals(points, indices);
  const headMiddle = placePoint(onHead(head), HEAD_MIDDLE);
  const magnified = new Float32Array(points.length * 3);
  const attributes = new Float32Array(points.length * ATTRIBUTE_STRIDE);
  for (const [index, point] of points.entries()) {
    const offset = subtract(point, headMiddle);
    const growth = HEAD_MAGNIFICATION / Math.hypot(1, length(offset) / (HEAD_REACH * head.scale));
    magnified.set(add(point, offset, growth), index * 3);
    attributes.set(normals[index], index * ATTRIBUTE_STRIDE);
    attributes.set(paintAt(volume.field, point, cell), index * ATTRIBUTE_STRIDE + 3);
  }

  let source: Uint32Array = Uint32Array.from(indices);
  return (level, triangles) => {
    const weights = Array.from({ length: ATTRIBUTE_STRIDE }, (_, slot) =>
      slot < 3 ? NORMAL_WEIGHTS[level] : PAINT_WEIGHTS[level],
    );
    const [kept] = MeshoptSimplifier.simplifyWithAttributes(
      source,
      magnified,
      3,
      attributes,
      ATTRIBUTE_STRIDE,
      weights,
      null,
      Math.min(source.length, triangles * 3),
      1,
      // Even triangles bend better.
      level === 0 ? ['RegularizeLight'] : [],
    );
    if (level === 0) source = kept;
    const used = [...new Set(kept)];
    const newIndex = new Map(used.map((old, index) => [old, index]));
    return {
      vertices: used.map((old) => skinVertex(anatomy, volume, points[old], level)),
      indices: Array.from(kept, (old) => newIndex.get(old) ?? 0),
    };
  };
}

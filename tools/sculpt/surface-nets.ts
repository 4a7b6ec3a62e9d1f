import type { Vector } from '#common/figures/source.ts';
import { distanceAt, type Field, narrowField } from './field.ts';
import { add } from './vector.ts';

/** The field is sampled only in blocks of this many cells a side that the skin passes near. */
const BLOCK = 6;
const BLOCK_REACH = 7.5;
const MARGIN_CELLS = 3;

export interface Surface {
  points: Vector[];
  indices: number[];
}

interface Samples {
  cell: number;
  origin: Vector;
  /** The steps through `values` along x, y and z. */
  strides: Vector;
  values: Float32Array;
  /** The first sample of each block that the skin may pass through. */
  blocks: Vector[];
}

function forEachIn(counts: Vector, step: number, visit: (x: number, y: number, z: number) => void): void {
  for (let z = 0; z < counts[2]; z += step) {
    for (let y = 0; y < counts[1]; y += step) {
      for (let x = 0; x < counts[0]; x += step) visit(x, y, z);
    }
  }
}

function sampleField(field: Field, cell: number): Samples {
  const flesh = field.filter((solid) => solid.effect === 'adds').flatMap((solid) => solid.primitives);
  const low = (axis: number): number =>
    Math.min(...flesh.map(({ centre, radius }) => centre[axis] - radius)) - MARGIN_CELLS * cell;
  const high = (axis: number): number =>
    Math.max(...flesh.map(({ centre, radius }) => centre[axis] + radius)) + MARGIN_CELLS * cell;
  const cellsIn = (metres: number): number => Math.ceil(metres / cell / BLOCK) * BLOCK;
  const half = cellsIn(high(0));
  const height = cellsIn(high(1) - low(1));
  const depth = cellsIn(high(2) - low(2));
  const origin: Vector = [-(half - 0.5) * cell, low(1), low(2)];
  const strides: Vector = [1, 2 * half, 2 * half * height];
  const values = new Float32Array(strides[2] * depth);
  const blocks: Vector[] = [];

  forEachIn([half, height, depth], BLOCK, (blockX, blockY, blockZ) => {
    const [x, y, z] = add(origin, [half + blockX, blockY, blockZ], cell);
    const centre = add([x, y, z], [1, 1, 1], ((BLOCK - 1) / 2) * cell);
    const distance = distanceAt(field, ...centre);
    const near = Math.abs(distance) < BLOCK_REACH * cell ? narrowField(field, centre, BLOCK * cell) : null;
    if (near) blocks.push([half + blockX, blockY, blockZ], [half - BLOCK - blockX, blockY, blockZ]);
    forEachIn([BLOCK, BLOCK, BLOCK], 1, (i, j, k) => {
      const value = near ? distanceAt(near, x + i * cell, y + j * cell, z + k * cell) : distance;
      const row = (blockY + j) * strides[1] + (blockZ + k) * strides[2];
      values[row + half + blockX + i] = value;
      values[row + half - 1 - blockX - i] = value;
    });
  });
  return { cell, origin, strides, values, blocks };
}

/** The mean of the points where the skin crosses a cell's edges, in cells from its first corner. */
function crossingIn({ values, strides }: Samples, first: number): Vector | null {
  let x = 0;
  let y = 0;
  let z = 0;
  let crossings = 0;
  for (let corner = 0; corner < 7; corner++) {
    const index = first + (corner & 1) + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2];
    for (let axis = 0; axis < 3; axis++) {
      if (corner & (1 << axis)) continue;
      const from = values[index];
      const to = values[index + strides[axis]];
      if (from < 0 === to < 0) continue;
      const share = from / (from - to);
      x += axis === 0 ? share : corner & 1;
      y += axis === 1 ? share : (corner >> 1) & 1;
      z += axis === 2 ? share : corner >> 2;
      crossings++;
    }
  }
  return crossings > 0 ? [x / crossings, y / crossings, z / crossings] : null;
}

/** Meshes a field's skin: a vertex in each cell that it crosses, and a quad around each edge that it crosses. */
export function meshField(field: Field, cell: number): Surface {
  const samples = sampleField(field, cell);
  const { origin, strides, values } = samples;
  const vertexOfCell = new Map<number, number>();
  const points: Vector[] = [];
  for (const block of samples.blocks) {
    forEachIn([BLOCK, BLOCK, BLOCK], 1, (i, j, k) => {
      const first = block[0] + i + (block[1] + j) * strides[1] + (block[2] + k) * strides[2];
      const crossing = crossingIn(samples, first);
      if (!crossing) return;
      vertexOfCell.set(first, points.length);
      points.push(add(origin, add(add(block, [i, j, k]), crossing), cell));
    });
  }

  const indices: number[] = [];
  for (const [first, a] of vertexOfCell) {
    for (let axis = 0; axis < 3; axis++) {
      const isInside = values[first] < 0;
      if (isInside === values[first + strides[axis]] < 0) continue;
      const across = strides[(axis + 1) % 3];
      const up = strides[(axis + 2) % 3];
      const b = vertexOfCell.get(first - across);
      const c = vertexOfCell.get(first - across - up);
      const d = vertexOfCell.get(first - up);
      if (b === undefined || c === undefined || d === undefined) continue;
      if (isInside) indices.push(a, b, c, a, c, d);
      else indices.push(a, c, b, a, d, c);
    }
  }
  return { points, indices };
}

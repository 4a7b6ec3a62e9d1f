import type { Vector } from '#common/figures/source.ts';
import { type Lattice, netSurface, type Surface } from '#common/sites/surface-nets.ts';
import { distanceAt, type Field, narrowField } from './field.ts';
import { add } from './vector.ts';

/** The field is sampled only in blocks of this many cells a side that the skin passes near. */
const BLOCK = 6;
const BLOCK_REACH = 7.5;
const MARGIN_CELLS = 3;

interface Samples extends Lattice {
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

/** Meshes a field's skin. */
export function meshField(field: Field, cell: number): Surface {
  const { blocks, ...lattice } = sampleField(field, cell);
  const { strides } = lattice;
  const cells: number[] = [];
  for (const [x, y, z] of blocks) {
    forEachIn([BLOCK, BLOCK, BLOCK], 1, (i, j, k) =>
      cells.push(x + i + (y + j) * strides[1] + (z + k) * strides[2]),
    );
  }
  return netSurface(lattice, cells);
}

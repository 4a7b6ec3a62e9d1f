import { FINISHES, type Finish } from '#common/figures/finishes.ts';
import type { Vector } from '#common/figures/source.ts';
import { clamp } from '#common/math/scalar.ts';
import type { MeshData } from '#common/mesh.ts';
import type { Paint } from './paint.ts';
import { add, cross, subtract, unit, ZERO } from './vector.ts';

const BONES_PER_VERTEX = 4;
/** Positions keep 12 of their 16 bits and soft shading a fifth of its values, which makes the files smaller. */
const POSITION_STEP = 16;
const SHADE_STEP = 5;

export type Weights = readonly (readonly [bone: number, weight: number])[];

export interface Vertex {
  at: Vector;
  normal: Vector;
  paint: Paint;
  finish: Finish;
  /** From -1 on the belly to 1 on the back. */
  dorsal: number;
  /** Metres along the spine from the tail's tip. */
  along: number;
  /** How much of the sky it sees. */
  openness: number;
  /** How much it is kept free of stripes, as a face is. */
  plain: number;
  /** Strongest first, summing to 1. */
  weights: Weights;
  /** The piece of gear that it belongs to, counted from 1. */
  gear?: number;
}

export interface Model {
  vertices: Vertex[];
  indices: number[];
}

export function joinModels(models: readonly Model[]): Model {
  const joined: Model = { vertices: [], indices: [] };
  for (const { vertices, indices } of models) {
    for (const index of indices) joined.indices.push(index + joined.vertices.length);
    joined.vertices.push(...vertices);
  }
  return joined;
}

export function strongestWeights(pulls: ReadonlyMap<number, number>): Weights {
  const kept = [...pulls].toSorted((a, b) => b[1] - a[1]).slice(0, BONES_PER_VERTEX);
  const total = kept.reduce((sum, [, pull]) => sum + pull, 0);
  return kept.map(([bone, pull]) => [bone, pull / total]);
}

/** The mean facing of the triangles around each point. */
export function smoothNormals(points: readonly Vector[], indices: readonly number[]): Vector[] {
  const sums = points.map(() => ZERO);
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first];
    const b = indices[first + 1];
    const c = indices[first + 2];
    const facing = cross(subtract(points[b], points[a]), subtract(points[c], points[a]));
    for (const corner of [a, b, c]) sums[corner] = add(sums[corner], facing);
  }
  return sums.map(unit);
}

/** Bytes that sum to exactly 255, since any shortfall would pull the vertex towards the figure's origin. */
function packWeights(weights: Weights): number[] {
  const lesser = [1, 2, 3].map((slot) => Math.floor((weights.at(slot)?.[1] ?? 0) * 51) * 5);
  return [255 - lesser[0] - lesser[1] - lesser[2], ...lesser];
}

function packBones(weights: Weights): number[] {
  return packWeights(weights).map((weight, slot) => (weight > 0 ? weights[slot][0] : 0));
}

/** Quantises a model to 32 bytes a vertex. `extent` is the metres that a position of 1 stands for. */
export function packModel({ vertices, indices }: Model, extent: number): MeshData {
  const short = (metres: number): number =>
    Math.round((clamp(metres / extent, -0.999, 0.999) * 32767) / POSITION_STEP) * POSITION_STEP;
  const byte = (share: number): number => Math.round(clamp(share, 0, 1) * 255);
  const shade = (share: number): number => Math.round(byte(share) / SHADE_STEP) * SHADE_STEP;
  const bytes = (
    read: (vertex: Vertex) => number[],
    normalized: boolean,
  ): MeshData['attributes'][string] => ({
    array: Uint8Array.from(vertices.flatMap(read)),
    itemSize: 4,
    normalized,
  });
  const positions = vertices.flatMap(({ at }) => [...at.map(short), 0]);
  const normals = vertices.flatMap(({ normal }) => [...normal.map((part) => Math.round(part * 31) * 4), 0]);
  return {
    indices: Uint16Array.from(indices),
    attributes: {
      position: { array: Int16Array.from(positions), itemSize: 4, normalized: true },
      normal: { array: Int8Array.from(normals), itemSize: 4, normalized: true },
      paint: bytes(({ paint }) => paint.map(byte), true),
      pattern: bytes(
        ({ dorsal, openness, plain }) => [byte((dorsal + 1) / 2), shade(openness), shade(plain), 0],
        true,
      ),
      // The distance along the spine takes two bytes, as a share of four extents.
      surface: bytes(({ along, finish, gear = 0 }) => {
        const steps = Math.round(clamp(along / (4 * extent), 0, 1) * 4095);
        return [steps >> 8, steps & 255, FINISHES.indexOf(finish), gear];
      }, false),
      bones: bytes(({ weights }) => packBones(weights), false),
      weights: bytes(({ weights }) => packWeights(weights), true),
    },
  };
}

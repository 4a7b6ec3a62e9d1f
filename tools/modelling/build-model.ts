import { Vector3 } from 'three';
import { createRandom, hashBits, type Random } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import type { MeshData } from '#common/mesh.ts';
import {
  MODEL_GRAIN_RANGE,
  MODEL_LEVELS,
  type ModelLevel,
  type ModelPart,
  type ModelSource,
} from '#common/space/model.ts';
import { toStep } from '../baking/to-step.ts';
import { buildCoil, buildStone, buildSweep, type Corner, faceNormal, type Triangle } from './shapes.ts';
import { buildSlab } from './slab.ts';

const UP = new Vector3(0, 1, 0);
const DEFAULT_GRAIN = 0.4;
const MAX_SHORT = 32_767;
const MAX_SIGNED_BYTE = 127;
const MAX_BYTE = 255;
/** Bits that no eye misses are left at zero, which makes the files smaller. */
const STEPS = { normal: 2, grain: 16 };

export interface BuiltModel {
  radius: number;
  mesh: MeshData;
}

interface Face {
  part: ModelPart;
  level: ModelLevel;
  corners: Triangle;
}

function buildShape(part: ModelPart, isFine: boolean, random: Random): Triangle[] {
  if (part.shape === 'slab') return buildSlab(part, part.colour);
  if (part.shape === 'coil') return buildCoil(part, part.colour, random);
  // A stone among many gets fewer faces than one that stands alone.
  if (part.shape === 'stone')
    return buildStone(part, part.colour, Number(isFine) + Number(!part.around), random);
  const sides = isFine ? part.sides : Math.max(Math.ceil(part.sides / 2), part.flatten ? 4 : 3);
  return buildSweep({ ...part, sides }, part.colour, random);
}

function levelsOf({ trim, shape }: ModelPart): ModelLevel[] {
  if (trim) return [MODEL_LEVELS.fine];
  return shape === 'slab' || shape === 'coil'
    ? [MODEL_LEVELS.both]
    : [MODEL_LEVELS.fine, MODEL_LEVELS.coarse];
}

function buildFaces(part: ModelPart, partIndex: number, level: ModelLevel): Face[] {
  const copies = part.around ?? 1;
  return Array.from({ length: copies }, (_, copy) => {
    const turned = (vector: Vector3): Vector3 => vector.clone().applyAxisAngle(UP, (copy / copies) * TAU);
    const random = createRandom(hashBits(partIndex, copy));
    return buildShape(part, level !== MODEL_LEVELS.coarse, random).map((triangle): Face => {
      const corners = triangle.map((corner) => ({
        ...corner,
        position: turned(corner.position),
        normal: turned(part.faceted ? faceNormal(triangle) : corner.normal),
      }));
      return { part, level, corners: corners as Triangle };
    });
  }).flat();
}

function quantise(values: number[], scale: number, step = 1): number[] {
  return values.map((value) => toStep(value, step, scale));
}

function coursesOf(part: ModelPart, place: Corner['course']): number[] {
  if (part.shape !== 'slab' || !part.courses || !place) return [0, 0, 0, 0];
  const { length, width, lapped } = part.courses;
  return [...[...place, length / width].map((value) => value / MODEL_GRAIN_RANGE), lapped ? 1 : 0.5];
}

function toMesh(faces: Face[], radius: number): MeshData {
  const vertices: number[][][] = [];
  const indexByValue = new Map<string, number>();
  const indices = faces.flatMap(({ part, level, corners }) =>
    corners.map(({ position, normal, colour, grain, course }) => {
      const vertex = [
        quantise([...position.clone().divideScalar(radius), level], MAX_SHORT),
        quantise([...normal, part.gloss ?? 0], MAX_SIGNED_BYTE, STEPS.normal),
        quantise([...colour.clone().convertLinearToSRGB(), part.glow ?? 0], MAX_BYTE),
        quantise(
          [...grain.clone().divideScalar(MODEL_GRAIN_RANGE), part.grain ?? DEFAULT_GRAIN],
          MAX_SHORT,
          STEPS.grain,
        ),
        quantise(coursesOf(part, course), MAX_SHORT),
      ];
      const index = indexByValue.get(vertex.join()) ?? vertices.push(vertex) - 1;
      indexByValue.set(vertex.join(), index);
      return index;
    }),
  );
  const column = (index: number): number[] => vertices.flatMap((vertex) => vertex[index]);
  const layout = { itemSize: 4, normalized: true };
  return {
    attributes: {
      position: { array: Int16Array.from(column(0)), ...layout },
      normal: { array: Int8Array.from(column(1)), ...layout },
      colour: { array: Uint8Array.from(column(2)), ...layout },
      grain: { array: Int16Array.from(column(3)), ...layout },
      courses: { array: Int16Array.from(column(4)), ...layout },
    },
    indices: Uint16Array.from(indices),
  };
}

export function buildModel(source: ModelSource): BuiltModel {
  const faces = source.flatMap((part, index) =>
    levelsOf(part).flatMap((level) => buildFaces(part, index, level)),
  );
  const reaches = faces.flatMap(({ corners }) => corners.map(({ position }) => position.length()));
  const radius = Math.ceil(Math.max(...reaches) * 100) / 100;
  return { radius, mesh: toMesh(faces, radius) };
}

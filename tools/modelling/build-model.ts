import { Vector3 } from 'three';
import { createRandom, hashBits, type Random } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import type { MeshData } from '#common/mesh.ts';
import { MODEL_GRAIN_RANGE, type ModelPart, type ModelSource } from '#common/space/model.ts';
import { buildCoil, buildStone, buildSweep, type Corner, faceNormal, type Triangle } from './shapes.ts';
import { buildSlab } from './slab.ts';

const UP = new Vector3(0, 1, 0);
const DEFAULT_GRAIN = 0.4;
const MAX_SHORT = 32_767;
const MAX_SIGNED_BYTE = 127;
const MAX_BYTE = 255;

export interface BuiltModel {
  radius: number;
  fine: MeshData;
  coarse: MeshData;
}

interface Face {
  part: ModelPart;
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

function buildFaces(source: ModelSource, isFine: boolean): Face[] {
  return source.flatMap((part, partIndex) => {
    const copies = part.trim && !isFine ? 0 : (part.around ?? 1);
    return Array.from({ length: copies }, (_, copy) => {
      const turned = (vector: Vector3): Vector3 => vector.clone().applyAxisAngle(UP, (copy / copies) * TAU);
      return buildShape(part, isFine, createRandom(hashBits(partIndex, copy))).map((triangle): Face => {
        const corners = triangle.map((corner) => ({
          ...corner,
          position: turned(corner.position),
          normal: turned(part.faceted ? faceNormal(triangle) : corner.normal),
        }));
        return { part, corners: corners as Triangle };
      });
    }).flat();
  });
}

function quantise(values: number[], scale: number): number[] {
  return values.map((value) => Math.round(Math.min(value, 1) * scale));
}

function coursesOf(part: ModelPart, place: Corner['course']): number[] {
  if (part.shape !== 'slab' || !part.courses || !place) return [0, 0, 0, 0];
  const { length, width, lapped } = part.courses;
  return [...[...place, length / width].map((value) => value / MODEL_GRAIN_RANGE), lapped ? 1 : 0.5];
}

function toMesh(faces: Face[], radius: number): MeshData {
  const vertices: number[][][] = [];
  const indexByValue = new Map<string, number>();
  const indices = faces.flatMap(({ part, corners }) =>
    corners.map(({ position, normal, colour, grain, course }) => {
      const vertex = [
        quantise([...position.clone().divideScalar(radius), 0], MAX_SHORT),
        quantise([...normal, part.gloss ?? 0], MAX_SIGNED_BYTE),
        quantise([...colour.clone().convertLinearToSRGB(), part.glow ?? 0], MAX_BYTE),
        quantise([...grain.clone().divideScalar(MODEL_GRAIN_RANGE), part.grain ?? DEFAULT_GRAIN], MAX_SHORT),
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
  const fine = buildFaces(source, true);
  const coarse = buildFaces(source, false);
  const reaches = [...fine, ...coarse].flatMap(({ corners }) =>
    corners.map(({ position }) => position.length()),
  );
  const radius = Math.ceil(Math.max(...reaches) * 100) / 100;
  return { radius, fine: toMesh(fine, radius), coarse: toMesh(coarse, radius) };
}

import type { Color, Vector3 } from 'three';
import type { MeshData } from '#common/mesh.ts';
import { MESH_STEPS_PER_METRE } from '#common/space/prop.ts';
import { toStep } from '../baking/to-step.ts';

const BYTE = 255;
const SIGNED_BYTE = 127;
/** Normals and colours keep fewer bits than they have room for, which halves the file. */
const NORMAL_STEP = 8;
const COLOUR_STEP = 3;

export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
export const FINE = 0;
export const COARSE = 1;
export type Level = typeof FINE | typeof COARSE;

export interface Vertex {
  position: Vector3;
  normal: Vector3;
  /** Linear. */
  colour: Color;
  /** How readily moss grows here, from 0 to 1. */
  moss: number;
  /** On a leaf: across its picture from -1 to 1, and along it from 0 to 1. Either may overshoot. */
  leaf: { across: number; along: number } | null;
}

/** A mesh while it is being built. */
export interface Shape {
  vertices: Vertex[];
  indices: number[];
}

export function createShape(): Shape {
  return { vertices: [], indices: [] };
}

/** Joins each row of vertices to the next. A row of one vertex makes a point. */
export function addRows(shape: Shape, rows: readonly Vertex[][]): void {
  let previous: number[] = [];
  for (const row of rows) {
    const current = row.map((vertex) => shape.vertices.push(vertex) - 1);
    const columns = previous.length === 0 ? 0 : Math.max(previous.length, current.length) - 1;
    for (let column = 0; column < columns; column++) {
      const [lowLeft, lowRight] = previous.length > 1 ? previous.slice(column) : [previous[0], previous[0]];
      const [highLeft, highRight] = current.length > 1 ? current.slice(column) : [current[0], current[0]];
      if (lowLeft !== lowRight) shape.indices.push(lowLeft, lowRight, highRight);
      if (highLeft !== highRight) shape.indices.push(lowLeft, highRight, highLeft);
    }
    previous = current;
  }
}

export function measure(shapes: readonly Shape[]): { radius: number; height: number } {
  const positions = shapes.flatMap(({ vertices }) => vertices.map(({ position }) => position));
  const roundUp = (metres: number): number => Math.ceil(metres * 100) / 100;
  return {
    radius: roundUp(Math.max(...positions.map(({ x, z }) => Math.hypot(x, z)))),
    height: roundUp(Math.max(...positions.map(({ y }) => y))),
  };
}

/** The bare surface, to the centimetre, with one corner for all the vertices that share a place. */
export function weld(shape: Shape): { vertices: number[]; triangles: number[] } {
  const places = shape.indices.map((index) =>
    [...shape.vertices[index].position].map((metres) => Math.round(metres * 100) / 100).join(),
  );
  const corners = [...new Set(places)];
  return {
    vertices: corners.flatMap((corner) => corner.split(',').map(Number)),
    triangles: places.map((place) => corners.indexOf(place)),
  };
}

/** The layout that the prop shaders read. */
export function toMeshData({ vertices, indices }: Shape): MeshData {
  const positions = vertices.flatMap(({ position }) =>
    [...position, 0].map((metres) => Math.round(metres * MESH_STEPS_PER_METRE)),
  );
  const normals = vertices.flatMap(({ normal }) =>
    [...normal, 0].map((part) => toStep(part, NORMAL_STEP, SIGNED_BYTE)),
  );
  const colours = vertices.flatMap(({ colour, moss }) =>
    [...colour.clone().convertLinearToSRGB(), moss].map((part) => toStep(part, COLOUR_STEP, BYTE)),
  );
  // Halved, to leave room for the overshoot.
  const leaves = vertices.flatMap(({ leaf }) =>
    (leaf ? [leaf.across / 2, leaf.along / 2, 1, 0] : [0, 0, 0, 0]).map((part) =>
      toStep(part, 1, SIGNED_BYTE),
    ),
  );
  return {
    attributes: {
      position: { array: Int16Array.from(positions), itemSize: 4, normalized: false },
      normal: { array: Int8Array.from(normals), itemSize: 4, normalized: true },
      paint: { array: Uint8Array.from(colours), itemSize: 4, normalized: true },
      leaf: { array: Int8Array.from(leaves), itemSize: 4, normalized: true },
    },
    indices: Uint16Array.from(indices),
  };
}

import { type Color, Vector3 } from 'three';

/** The shader tells the lit marks, the plain line and the outlined cues apart by this order. */
export const SHAPES = {
  TOES: 0,
  PAD: 1,
  BLOOD: 2,
  LINE: 3,
  QUESTION: 4,
  EXCLAMATION: 5,
  POINTER: 6,
} as const;
export const SIGN_ATTRIBUTES = ['origin', 'across', 'along', 'tint'];
const FLOATS_PER_SIGN = SIGN_ATTRIBUTES.length * 4;

/** The quads of one frame. Set `origin`, `across` and `along`, then call `addSign`. */
export interface SignList {
  readonly values: Float32Array;
  count: number;
  readonly origin: Vector3;
  /** From the middle of the quad to its right edge, and to its far or top edge. */
  readonly across: Vector3;
  readonly along: Vector3;
}

export function createSignList(values: Float32Array): SignList {
  return { values, count: 0, origin: new Vector3(), across: new Vector3(), along: new Vector3() };
}

/** A full list drops it. */
export function addSign(list: SignList, shape: number, colour: Color, opacity: number, seed = 0): void {
  const { values } = list;
  const at = list.count * FLOATS_PER_SIGN;
  if (at === values.length) return;
  list.origin.toArray(values, at);
  values[at + 3] = shape;
  list.across.toArray(values, at + 4);
  values[at + 7] = seed;
  list.along.toArray(values, at + 8);
  colour.toArray(values, at + 12);
  values[at + 15] = opacity;
  list.count++;
}

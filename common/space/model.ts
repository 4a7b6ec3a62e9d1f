import * as v from 'valibot';
import { FileName, Positive } from './fields.ts';

const MAX_RADIUS_METRES = 100;

/** A model's mesh holds positions as shares of its radius, and texture coordinates as shares of this. */
export const MODEL_GRAIN_RANGE = 32;
/** The detail in which a triangle is drawn. Coarse is for distance and shadows. */
export const MODEL_LEVELS = { fine: 1, both: 0, coarse: -1 } as const;
export type ModelLevel = (typeof MODEL_LEVELS)[keyof typeof MODEL_LEVELS];

/**
 * A rigid model. Its mesh has five normalised attributes of four numbers: `position` (w is one of `MODEL_LEVELS`),
 * `normal` (w is gloss), `colour` (sRGB; alpha is glow), `grain` (where to read the noise; w is its strength) and
 * `courses` (the place along and across planks or stones, then their length over their width; w is 0 for none, 0.5
 * if they are butted and 1 if they overlap).
 */
export const ModelSchema = v.object({
  /** Of a sphere round the origin that holds it all. */
  radius: v.pipe(Positive, v.maxValue(MAX_RADIUS_METRES)),
  mesh: FileName,
});
export type ModelSpec = v.InferOutput<typeof ModelSchema>;

/** Where a model's look comes from: parts in metres, which the modelling kit turns into meshes. */
export type ModelSource = ModelPart[];
export type ModelPart = PartLook & (SweepShape | CoilShape | StoneShape | SlabShape);
export type Triple = [x: number, y: number, z: number];

interface PartLook {
  colour: string;
  /** These three run from 0 to 1. */
  grain?: number;
  gloss?: number;
  glow?: number;
  /** Flat faces, as on knapped flint. */
  faceted?: boolean;
  /** Left out of the coarse level. */
  trim?: boolean;
  /** This many copies round the y axis, each a little different. */
  around?: number;
}

/** A closed tube through stations. A station's colour holds until the next one that has its own. */
export interface SweepShape {
  shape: 'sweep';
  stations: [x: number, y: number, z: number, radius: number, colour?: string][];
  sides: number;
  /** Its thickness as a share of its width. */
  flatten?: number;
  /** Degrees round its own axis, to turn the flat side. */
  roll?: number;
  /** How far each radius strays, as a share of it. */
  rough?: number;
  /** The colour of the cut ends. */
  ends?: string;
}

/** A cord wound round the y axis. */
export interface CoilShape {
  shape: 'coil';
  from: [y: number, radius: number];
  to: [y: number, radius: number];
  /** Negative winds the other way. */
  turns: number;
  cord: number;
}

/** A chipped lump. `size` is its half-extent. */
export interface StoneShape {
  shape: 'stone';
  at: Triple;
  size: Triple;
}

export type Pair = [across: number, up: number];

/** A flat outline given thickness, equally to both sides. */
export interface SlabShape {
  shape: 'slab';
  /** Counter-clockwise. */
  outline: Pair[];
  /** Clockwise. */
  hole?: Pair[];
  thickness: number;
  /** The outline's origin and axes. Unless given, they are the model's origin, +x and +y. */
  at?: Triple;
  across?: Triple;
  up?: Triple;
  courses?: Courses;
}

/** Planks, stones or thatch, drawn by the shader. */
export interface Courses {
  length: number;
  width: number;
  /** They run up the outline, not across it. */
  upright?: boolean;
  /** Each hangs over the one below, like thatch. */
  lapped?: boolean;
}

import * as v from 'valibot';
import { between, FileName, Finite, Fraction, listOf, Name, Title } from './fields.ts';
import { PLACE } from './place.ts';

/** What one imported model may hold. docs/spaces.md lists these. */
export const IMPORT_LIMITS = {
  bytes: 256 * 1024 * 1024,
  triangles: 2_000_000,
  colliderTriangles: 200_000,
  nodes: 50_000,
  parts: 512,
  textures: 128,
  texturePixels: 4096 * 4096,
  bones: 680,
  frames: 2048,
  lamps: 256,
  metres: 8000,
};

export const CLIP_NAMES = [
  'idle',
  'walk',
  'run',
  'attack',
  'flinch',
  'dead',
  'graze',
  'sleep',
  'call',
] as const;
const TEXTURE_WRAPS = ['repeat', 'clamp', 'mirror'] as const;
const MAX_RADIANCE = 1e6;
const MAX_LOOPS = 64;

const whole = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
const Metres = between(-IMPORT_LIMITS.metres, IMPORT_LIMITS.metres);
const Triple = v.strictTuple([Metres, Metres, Metres]);
const Radiance = between(0, MAX_RADIANCE);
/** Linear red, green and blue. */
const Light = v.strictTuple([Radiance, Radiance, Radiance]);

const MapSchema = v.object({
  /** Its place in the model's `textures`. */
  texture: whole(0, IMPORT_LIMITS.textures - 1),
  /** Two rows of the matrix from the mesh's texture coordinates to the picture's. */
  transform: v.pipe(v.array(Finite), v.length(6)),
});

/** One draw: all of the model that has one material, and moves with one loop. */
const PartSchema = v.object({
  colour: Light,
  opacity: Fraction,
  /** Below `cutoff` it is cut away, and a `blend`ed part lets through what is behind it. */
  cutoff: Fraction,
  blend: v.boolean(),
  glow: Light,
  roughness: Fraction,
  metalness: Fraction,
  unlit: v.boolean(),
  twoSided: v.boolean(),
  colourMap: v.optional(MapSchema),
  glowMap: v.optional(MapSchema),
  normalMap: v.optional(MapSchema),
  /** The clip that it plays for ever. */
  loop: v.optional(whole(0, MAX_LOOPS - 1)),
});

const ClipSchema = v.object({
  /** What a creature is doing when it plays this. */
  shows: v.optional(v.picklist(CLIP_NAMES)),
  /** Its rows in the poses, from its first moment to its last. */
  frames: whole(2, IMPORT_LIMITS.frames),
  seconds: between(0.001, 3600),
});

const LampSchema = v.object({
  at: Triple,
  /** What a white surface gives back from one metre away. */
  light: Light,
  /** For a spot: where it points, and the cosines at which it starts to dim and goes dark. */
  cone: v.optional(v.object({ towards: Triple, inner: between(-1, 1), outer: between(-1, 1) })),
});

/** A model that `space add` or the editor has brought in: a prop, a scene, or the body of a species. */
export const ImportSchema = v.pipe(
  v.object({
    name: Name,
    title: Title,
    /** The least and the greatest corner of all that it covers. */
    bounds: v.strictTuple([Triple, Triple]),
    /** Finest first. `error` is how many metres a level strays from the model. */
    levels: v.pipe(
      listOf(v.object({ file: FileName, triangles: whole(1, IMPORT_LIMITS.triangles), error: Metres }), 3),
      v.minLength(1),
    ),
    parts: listOf(PartSchema, IMPORT_LIMITS.parts),
    textures: listOf(
      v.object({ file: FileName, wraps: v.array(v.picklist(TEXTURE_WRAPS)), crisp: v.boolean() }),
      IMPORT_LIMITS.textures,
    ),
    collider: v.optional(v.object({ file: FileName, triangles: whole(1, IMPORT_LIMITS.colliderTriangles) })),
    poses: v.optional(
      v.object({
        file: FileName,
        bones: whole(1, IMPORT_LIMITS.bones),
        clips: listOf(ClipSchema, MAX_LOOPS),
      }),
    ),
    lamps: v.optional(listOf(LampSchema, IMPORT_LIMITS.lamps), []),
    /** `from` points at it. It shines only in a space with no land. */
    sun: v.optional(v.object({ from: Triple, light: Light })),
  }),
  v.check(
    ({ parts, textures, poses }) =>
      parts.every(
        ({ loop = -1, colourMap, glowMap, normalMap }) =>
          loop < (poses?.clips.length ?? 0) &&
          [colourMap, glowMap, normalMap].every((map) => !map || map.texture < textures.length),
      ),
    'A part names a texture or a clip that the model does not have',
  ),
  v.check(
    ({ poses }) => countFrames(poses?.clips ?? []) <= IMPORT_LIMITS.frames,
    `Its clips have more than ${IMPORT_LIMITS.frames} frames`,
  ),
);

export const Scale = between(0.01, 100);

/** Where an imported model stands. */
export const StoodSchema = v.object({ model: Name, ...PLACE, scale: Scale });

export type ImportSpec = v.InferOutput<typeof ImportSchema>;
export type ImportPart = v.InferOutput<typeof PartSchema>;
export type ImportMap = v.InferOutput<typeof MapSchema>;
export type ImportClip = v.InferOutput<typeof ClipSchema>;
export type ClipName = (typeof CLIP_NAMES)[number];
export type Lamp = v.InferOutput<typeof LampSchema>;

export function countFrames(clips: readonly { frames: number }[]): number {
  return clips.reduce((sum, { frames }) => sum + frames, 0);
}

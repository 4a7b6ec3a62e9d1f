import * as v from 'valibot';
import { Colour, FileName, Finite, Fraction, Name, NonNegative, Positive } from './fields.ts';

export const MAX_BONES = 25;
export const DETAIL_LEVELS = 3;
const MAX_CLIPS = 96;
const MAX_CLIP_FRAMES = 64;
const MAX_CLIP_SECONDS = 8;
const MAX_TRIANGLES = 20_000;
const MAX_METRES = 100;
const MAX_LEGS = 4;
const MAX_LOOKS = 8;
const MAX_GEAR = 16;

const Metres = v.pipe(Finite, v.minValue(-MAX_METRES), v.maxValue(MAX_METRES));
const Size = v.pipe(Positive, v.maxValue(MAX_METRES));
const Place = v.tuple([Metres, Metres, Metres]);

function wholeNumber(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

/** At rest no bone is turned, and the figure faces +z with its left side at +x. */
const BoneSchema = v.object({ name: Name, parent: wholeNumber(-1, MAX_BONES - 1), at: Place });

const ClipSchema = v.object({
  name: Name,
  /** The activity or gesture that it shows. Clips that share one are chosen between by speed. */
  shows: Name,
  frames: wholeNumber(2, MAX_CLIP_FRAMES),
  seconds: v.pipe(Positive, v.maxValue(MAX_CLIP_SECONDS)),
  loops: v.boolean(),
  /** Metres covered in one loop. With 0 the clip follows time instead of distance. */
  stride: v.pipe(NonNegative, v.maxValue(MAX_METRES)),
  /** The phase at which each leg lands. */
  footfalls: v.pipe(v.array(Fraction), v.maxLength(MAX_LEGS)),
});

const SkinSchema = v.object({
  back: Colour,
  flank: Colour,
  belly: Colour,
  marks: Colour,
  stripesPerMetre: NonNegative,
  /** How much of the flank is spotted. */
  spots: Fraction,
  /** The width of one scale, in metres. */
  grain: Size,
  /** The feet darken below this height. */
  sockHeight: Size,
});

/** Finest first. */
const Levels = v.pipe(
  v.array(v.object({ file: FileName, triangles: wholeNumber(1, MAX_TRIANGLES) })),
  v.length(DETAIL_LEVELS),
);

export const FigureSchema = v.pipe(
  v.object({
    levels: Levels,
    /** Other meshes for the same bones and clips. A player's `look` counts from `levels` through these. */
    otherLooks: v.optional(v.pipe(v.array(Levels), v.maxLength(MAX_LOOKS - 1))),
    /** What it can wear. The meshes mark each piece with its place here, counted from 1. */
    gear: v.optional(v.pipe(v.array(Name), v.maxLength(MAX_GEAR))),
    /** The metres that 1 stands for in the meshes' normalised positions and in the clips' shifts. */
    extent: Size,
    /** A sphere that holds the figure at rest. */
    bounds: v.object({ centre: Place, radius: Size }),
    bones: v.pipe(v.array(BoneSchema), v.minLength(1), v.maxLength(MAX_BONES)),
    /** Whether it also walks on its hands. */
    quadruped: v.boolean(),
    clipsFile: FileName,
    /** In the order of the file. The first stands in for any that is missing. */
    clips: v.pipe(v.array(ClipSchema), v.minLength(1), v.maxLength(MAX_CLIPS)),
    skin: SkinSchema,
  }),
  v.check(
    ({ bones }) => bones.every(({ parent }, index) => parent < index && (parent >= 0 || index === 0)),
    'The first bone is the root, and every other comes after its parent',
  ),
);

export type FigureSpec = v.InferOutput<typeof FigureSchema>;
export type BoneSpec = v.InferOutput<typeof BoneSchema>;
export type ClipSpec = v.InferOutput<typeof ClipSchema>;
export type SkinSpec = v.InferOutput<typeof SkinSchema>;

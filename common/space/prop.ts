import * as v from 'valibot';
import { between, Count, FileName, Fraction, ItemCounts, listOf, Name, Title } from './fields.ts';
import { PLACE } from './place.ts';

/** A prop's mesh stores its positions as whole numbers of these steps. */
export const MESH_STEPS_PER_METRE = 256;
const MAX_COLLIDER_TRIANGLES = 500;
/** A prop never reaches further from its centre than this, so it stays smaller than its cell. */
const MAX_REACH = 24;
export const PROP_SCALES = { least: 0.1, most: 4 };
const MAX_PER_HECTARE = 2500;

const range = (low: number, high: number): v.GenericSchema<[number, number]> =>
  v.pipe(
    v.strictTuple([between(low, high), between(low, high)]),
    v.check(([from, to]) => from <= to, 'Put the smaller number first'),
  );

const Offset = between(-MAX_REACH, MAX_REACH);

const ScatterSchema = v.object({
  /** How many stand on a hectare that suits them, by biome name. */
  perHectare: v.record(Name, between(0, MAX_PER_HECTARE)),
  scale: range(0.1, 4),
  /** Metres kept clear around it at scale 1. A solid keeps at least its own footprint clear. */
  spacing: between(0, MAX_REACH),
  /** The steepest ground it takes, as rise over run. */
  steepest: between(0, 10),
  /** Metres of ground above the local water level. Negative wades. */
  aboveWater: range(-100, 10_000),
  /** It thins out on the way up to this height above the sea. */
  ceiling: v.optional(between(1, 10_000)),
  /** Groves: it grows where a noise field lies in `band`. Kinds with one field and size share a map. */
  patches: v.optional(
    v.object({ field: Count, size: between(2, 2000), band: range(0, 1), outside: Fraction }),
  ),
  /** Where the space's author has stood some. */
  at: v.optional(listOf(v.object({ ...PLACE, scale: between(PROP_SCALES.least, PROP_SCALES.most) }), 10_000)),
  /** By the name of a landmark, or `cave` for each cave's last room: x, y and z from its middle. At y 0 it is on the ground. */
  beside: v.optional(v.record(Name, listOf(v.strictTuple([Offset, Offset, Offset]), 8))),
  /** Set pieces around the start: metres ahead, metres to the right, and scale. */
  atStart: v.optional(
    v.pipe(
      v.array(v.strictTuple([between(-200, 200), between(-200, 200), between(0.1, 4)])),
      v.maxLength(32),
    ),
  ),
});

const LookSchema = v.object({
  /** Mesh files, finest first. */
  levels: v.pipe(v.array(FileName), v.minLength(1), v.maxLength(2)),
  /** The picture that cuts out its leaves. Without one it is opaque, like stone. */
  leaves: v.nullable(FileName),
  /** A picture from the side, which stands in for it far away. */
  impostor: v.nullable(FileName),
  /** Whether its coarse mesh is drawn from far away, as suits a few large things. */
  landmark: v.boolean(),
  /** Metres that its top moves in a stiff wind. */
  sway: between(0, 2),
  /** How brightly an opaque prop mirrors the sun and the sky. */
  gloss: v.optional(Fraction),
  /** How much an opaque prop shines with its own colours. */
  glow: v.optional(Fraction),
});

const MeshColliderSchema = v.object({
  kind: v.literal('mesh'),
  /** x, y and z for each corner, at scale 1. */
  vertices: v.pipe(v.array(between(-MAX_REACH, 2 * MAX_REACH)), v.maxLength(MAX_COLLIDER_TRIANGLES * 9)),
  /** Closed, and counter-clockwise from outside. */
  triangles: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0))),
    v.maxLength(MAX_COLLIDER_TRIANGLES * 3),
  ),
});

const ColliderSchema = v.pipe(
  v.variant('kind', [
    v.object({ kind: v.literal('trunk'), radius: between(0.01, MAX_REACH), height: between(0.1, 100) }),
    MeshColliderSchema,
  ]),
  v.check(
    (collider) =>
      collider.kind === 'trunk' ||
      (collider.vertices.length % 3 === 0 &&
        collider.triangles.length % 3 === 0 &&
        collider.triangles.every((corner) => corner * 3 < collider.vertices.length)),
    'A collider needs whole triangles of its own vertices',
  ),
);

/** A kind of tree, plant, rock or pick-up. With neither collider nor pick-up it is mere decoration. */
export const PropSchema = v.pipe(
  v.object({
    name: Name,
    title: Title,
    /** The drawn shape lies within this radius of its origin, and this height above it, at scale 1. */
    radius: between(0.01, MAX_REACH),
    height: between(0.01, 100),
    scatter: ScatterSchema,
    look: LookSchema,
    collider: v.nullable(ColliderSchema),
    pickup: v.nullable(v.object({ item: Name, count: Count })),
    /** What felling or mining it gives, once blows of the tool have used up its health. */
    yields: v.optional(
      v.object({
        tool: v.picklist(['axe', 'pick']),
        /** The lowest grade of tool that harms it. */
        grade: v.optional(Count),
        health: Count,
        items: ItemCounts,
      }),
    ),
  }),
  v.check(({ radius, scatter }) => radius * scatter.scale[1] <= MAX_REACH, 'The prop is too wide'),
);

export type PropSpec = v.InferOutput<typeof PropSchema>;
export type ScatterRules = PropSpec['scatter'];
export type PropCollider = NonNullable<PropSpec['collider']>;

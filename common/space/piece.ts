import * as v from 'valibot';
import { TrapSchema } from './arms.ts';
import { Count, FileName, Finite, ItemCounts, Name, Positive, Title } from './fields.ts';
import { FlameSchema } from './item.ts';

export const MAX_COOKING_SPOTS = 8;
export const MAX_STORAGE_SLOTS = 48;
/** Metres from a piece's origin to any part of it, on the level. */
export const MAX_PIECE_RADIUS = 4;
/** What a piece on the ground has. Each piece further from the ground has less, and one with none falls. */
export const FULL_SUPPORT = 12;

const Metres = v.pipe(Finite, v.minValue(-MAX_PIECE_RADIUS), v.maxValue(MAX_PIECE_RADIUS));
const Place = v.tuple([Metres, Metres, Metres]);

/** From its least corner to its greatest. With `rise`, its -z end is lifted by that much, as a ramp's is. */
const BoxSchema = v.object({ from: Place, to: Place, rise: v.optional(Metres) });

const StructureSchema = v.object({
  /** Its place on the lattice: a square of floor, the edge of one, or the room above one. */
  fills: v.picklist(['floor', 'wall', 'room']),
  /** Pieces that share a joint hold each other up. A joint that meets the land is held by that. */
  joints: v.pipe(v.array(Place), v.minLength(1), v.maxLength(12)),
  /** How much less support it has than the piece that holds it. */
  weight: v.pipe(Count, v.maxValue(FULL_SUPPORT)),
  /** It keeps to the lattice on the level, but stands on the land, as a fence does. */
  followsLand: v.optional(v.boolean()),
});

/** How a station works on what is left at it, and where each of those things is gripped. */
const WorkSchema = v.object({
  verb: v.picklist(['cook', 'dry', 'smelt', 'sow']),
  spots: v.pipe(v.array(Place), v.minLength(1), v.maxLength(MAX_COOKING_SPOTS)),
  /** A model that swells at each spot until the work is done. */
  grows: v.optional(Name),
});

/** Something that players build. */
export const PieceSchema = v.object({
  name: Name,
  title: Title,
  model: Name,
  /** Its page and picture in the building menu. Without them, a building tool cannot make it. */
  menu: v.optional(v.object({ group: Title, icon: FileName })),
  costs: ItemCounts,
  /** The room that it needs, in metres from its origin. */
  radius: v.pipe(Positive, v.maxValue(MAX_PIECE_RADIUS)),
  solids: v.pipe(v.array(BoxSchema), v.maxLength(8)),
  climbable: v.optional(v.boolean()),
  /** Without this it is furniture, which stands anywhere on the land or a floor. */
  structure: v.optional(StructureSchema),
  /** A leaf that swings about an upright hinge at `solid.from`'s x, and is solid while shut. */
  door: v.optional(v.object({ model: Name, solid: BoxSchema })),
  /** A portal's round opening, which faces along z: the height of its middle, and its radius. */
  opening: v.optional(v.object({ height: Metres, radius: Metres })),
  /** A face that shows words, pictures or a page, towards +z: the place of its middle, and its size. */
  surface: v.optional(v.object({ at: Place, width: Positive, height: Positive })),
  flame: v.optional(FlameSchema),
  work: v.optional(WorkSchema),
  trap: v.optional(TrapSchema),
  /** The blows that break it. Without this, nothing does. */
  health: v.optional(Count),
  storageSlots: v.optional(v.pipe(Count, v.maxValue(MAX_STORAGE_SLOTS))),
  /** A bed is where its owner wakes. A grave is where their pack waits for them. A bundle holds what was dropped. */
  role: v.optional(v.picklist(['bed', 'grave', 'bundle'])),
});

export type PieceSpec = v.InferOutput<typeof PieceSchema>;
export type Work = v.InferOutput<typeof WorkSchema>;
export type Box = v.InferOutput<typeof BoxSchema>;
export type Structure = v.InferOutput<typeof StructureSchema>;

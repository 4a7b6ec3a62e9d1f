import * as v from 'valibot';
import { between, Colour, Count, Description, Finite, Fraction, Name, Title } from './fields.ts';

export const MAX_ALPHAS = 8;

const few = v.pipe(Count, v.maxValue(8));

const everyMove = {
  /** It joins the round once the alpha is down to this share of its health. */
  belowHealth: Fraction,
  /** Seconds of warning, while the ground shows where it will land. */
  windUp: between(0.5, 5),
  /** How often it is made in a row, each time aimed afresh. */
  times: few,
  /** Seconds for which it then stands spent, and takes double damage. */
  daze: between(0, 10),
  /** Shown during the warning. */
  tip: Title,
};

const harmful = {
  ...everyMove,
  damage: Count,
  radius: between(0.5, 40),
  look: v.picklist(['dust', 'water', 'fire']),
};

/** docs/taming.md says what each does. */
const MoveSchema = v.variant('name', [
  v.object({ name: v.literal('pounce'), ...harmful }),
  v.object({ name: v.literal('charge'), ...harmful }),
  v.object({ name: v.literal('whirl'), ...harmful }),
  v.object({ name: v.literal('quake'), ...harmful }),
  v.object({ name: v.literal('barrage'), ...harmful, count: few, lingers: between(0, 30) }),
  v.object({ name: v.literal('summon'), ...everyMove, species: Name, count: few }),
]);

const AlphaSchema = v.object({
  species: Name,
  epithet: Title,
  /** The item that it holds, and the colour that is its own. */
  key: Name,
  colour: Colour,
  /** A name in the land's `places`. */
  lair: Name,
  /** What it wears, on a bone of its figure. */
  crown: v.object({ model: Name, bone: Name, ahead: Finite, up: Finite }),
  /** A weapon of a lower grade does a fifth of its harm, and whoever struck is shown the tip. */
  hide: v.optional(v.object({ grade: Count, tip: Title })),
  /** Seconds of ordinary fighting between two moves, which it makes in turn. */
  pause: between(0, 30),
  moves: v.pipe(v.array(MoveSchema), v.minLength(1), v.maxLength(8)),
});

/** The beasts that hold the keys, and the gate that the keys open. */
export const QuestSchema = v.object({
  alphas: v.pipe(v.array(AlphaSchema), v.minLength(1), v.maxLength(MAX_ALPHAS)),
  gate: v.object({
    title: Title,
    place: Name,
    /** Told line by line as it opens. */
    tale: v.pipe(v.array(Description), v.maxLength(6)),
    /** The species that pours out of it, and the tame that each player may then call from it. */
    flock: Name,
    gift: Name,
  }),
});

/** A party that may come by night. The last one in the list that the world is ready for is sent. */
export const RaidSchema = v.object({
  species: Name,
  count: few,
  fromNight: Count,
  alphasSlain: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

export type Quest = v.InferOutput<typeof QuestSchema>;
export type Alpha = v.InferOutput<typeof AlphaSchema>;
export type Move = v.InferOutput<typeof MoveSchema>;
export type RaidSpec = v.InferOutput<typeof RaidSchema>;

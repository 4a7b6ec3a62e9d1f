import { MAX_MEALS } from '../rules/condition.ts';
import { DIFFICULTIES } from '../rules/world-settings.ts';
import { MAX_GOALS } from '../space/goal.ts';
import { angle, fixed, flag, float32, list, oneOf, optional, struct, unsigned } from './codec.ts';

// The messages of life in camp: the pack, stations, pieces, beds, the body and the journal.

const MAX_SPECIES = 64;
const metres = fixed(1 / 64);
const point = { x: metres, y: metres, z: metres };
/** The id of a chest, whose slots count on from the pack's. */
const container = optional(unsigned);

export const campIntents = {
  move: { from: unsigned, to: unsigned, container },
  split: { slot: unsigned, container },
  /** To the other side: from the pack to the chest, or back. */
  send: { slot: unsigned, container: unsigned },
  sort: { container },
  drop: { slot: unsigned },
  /** Adds to the stacks in the chests nearby. */
  stow: {},
  /** All that fits, from a chest or a bundle. */
  empty: { piece: unsigned },
  /** `more` is how many batches to make besides the first. */
  craft: { recipe: unsigned, more: unsigned },
  repair: {},
  build: { piece: unsigned, x: float32, y: float32, z: float32, yaw: angle(10) },
  dismantle: { piece: unsigned },
  mend: {},
  tend: { piece: unsigned },
  swing: { piece: unsigned },
  rest: { piece: unsigned },
  /** From the bed `piece` to the player's own bed at a spot. */
  travel: { piece: unsigned, x: float32, z: float32 },
  recover: { piece: unsigned },
  /** Eats, or sips from, what is in a slot. Without one, what is in hand. */
  eat: { slot: optional(unsigned) },
  drink: {},
  cast: { x: float32, z: float32 },
  reel: {},
};

export const campNews = {
  settings: { difficulty: oneOf(DIFFICULTIES), keepsInventory: flag, friendlyFire: flag },
  condition: {
    water: unsigned,
    warmth: unsigned,
    meals: list(struct({ item: unsigned, secondsLeft: unsigned }), MAX_MEALS),
    isSheltered: flag,
    isByFire: flag,
    isWet: flag,
  },
  journal: {
    /** For each goal. */
    done: list(flag, MAX_GOALS),
    species: list(struct({ observed: unsigned, slain: unsigned, tamed: unsigned }), MAX_SPECIES),
    hoursAlive: unsigned,
    built: unsigned,
    caught: unsigned,
  },
  /** A piece has lost its support, or been broken. */
  toppled: { piece: unsigned, yaw: angle(10), ...point },
  angling: { player: unsigned, phase: oneOf(['waiting', 'biting', 'over']), ...point },
};

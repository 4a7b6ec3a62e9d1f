import { MAX_ALPHAS } from '../space/quest.ts';
import { angle, fixed, flag, list, oneOf, optional, struct, unsigned } from './codec.ts';

// The messages of alphas, the gate and raids. An alpha goes by its place in the space's list.

const metres = fixed(1 / 16);
const point = { x: metres, y: metres, z: metres };

export const QUEST_INTENTS = {
  'take-key': { alpha: unsigned },
  /** Sets a key in the gate. Once that is open, it calls the player's gift from it. */
  'use-gate': {},
};

export const QUEST_NEWS = {
  quest: {
    alphas: list(
      struct({ isSlain: flag, isKeySet: flag, creature: optional(unsigned), isRoused: flag, isDazed: flag }),
      MAX_ALPHAS,
    ),
    /** When the last key went in, and whether the leaves have parted since. */
    openedTick: optional(unsigned),
    isOpen: flag,
    hasGift: flag,
  },
  /** A move has begun. */
  'alpha-move': { alpha: unsigned, move: unsigned, ...point },
  hazard: {
    alpha: unsigned,
    move: unsigned,
    ...point,
    yaw: angle(10),
    length: metres,
    radius: metres,
    isWave: flag,
    shownTick: unsigned,
    strikeTick: unsigned,
    endTick: unsigned,
  },
  raid: {
    raid: optional(
      struct({
        phase: oneOf(['coming', 'on', 'beaten', 'gone']),
        species: unsigned,
        left: unsigned,
        /** When the phase ends, and the yaw from the camp towards where they come from. */
        untilTick: unsigned,
        bearing: angle(6),
      }),
    ),
  },
};

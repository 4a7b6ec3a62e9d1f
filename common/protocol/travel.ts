import { MAX_REFERENCE_LENGTH } from '../space/limits.ts';
import { bits, flag, list, optional, struct, text, unsigned, type ValueOf } from './codec.ts';
import { MAX_BYTES_PER_CHARACTER, MAX_ROSTER, nameCodec } from './greeting.ts';

// What is said of other spaces, and of the triggers in this one.

const STAY_BITS = 3;
/** A link's stays are numbered in a ring this long. What comes late from an earlier stay is dropped. */
export const STAY_NUMBERS: number = 2 ** STAY_BITS;
export const MAX_CAUSE_LENGTH = 600;
export const MAX_BEST_TIMES = 5;
export const MAX_ADDRESS_BYTES = 1600;

export const stayCodec = bits(STAY_BITS);
export const inscriptionCodec = text(MAX_REFERENCE_LENGTH * MAX_BYTES_PER_CHARACTER);

const journey = {
  address: text(MAX_ADDRESS_BYTES),
  /** Without one, a character carries on where it last was in that space. */
  spawn: optional(nameCodec),
  /** False only has the host open the space, for a player who nears a portal. */
  isNow: flag,
};

export type Journey = { [Field in keyof typeof journey]: ValueOf<(typeof journey)[Field]> };

export const TRAVEL_REQUESTS = { travel: journey };

export const TRAVEL_NEWS = {
  stranded: { cause: text(MAX_CAUSE_LENGTH * MAX_BYTES_PER_CHARACTER) },
  /** Those of the party who are in other spaces. */
  elsewhere: {
    players: list(
      struct({ id: unsigned, name: nameCodec, address: journey.address, title: inscriptionCodec }),
      MAX_ROSTER,
    ),
  },
  /** The player has entered a trigger's volume. */
  triggered: { trigger: unsigned },
  run: { firstStep: unsigned },
  finished: {
    steps: unsigned,
    /** How many checkpoints. A run that missed any does not count. */
    missed: unsigned,
    best: list(struct({ name: nameCodec, steps: unsigned }), MAX_BEST_TIMES),
  },
};

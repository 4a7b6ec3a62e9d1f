import { ATTENTIONS, type Attention } from '../creatures/attention.ts';
import { YOUTH_BITS, YOUTH_STEPS } from '../creatures/body.ts';
import type { Leg } from '../creatures/leg.ts';
import { readLeg, type Vantage, writeLeg } from '../creatures/leg-codec.ts';
import { type Codec, list, optional, struct, unsigned } from './codec.ts';

export const MAX_CREATURES_PER_UPDATE = 48;
const ATTENTION_BITS = 2;
const SLOTS = 2 ** 17;

export interface CreatureState {
  species: number;
  health: number;
  /** From 0, grown, to 1, newborn. */
  youth: number;
  attention: Attention;
  leg: Leg;
}

/** What changes most often. */
export type Move = Pick<CreatureState, 'attention' | 'leg'>;

/** A move stands in for the state when the player has the rest. With neither, the creature is out of range or gone. */
export interface CreatureChange {
  id: number;
  state: CreatureState | null;
  move: Move | null;
}

const youth: Codec<number> = {
  write: (writer, value) => writer.bits(Math.round(value * YOUTH_STEPS), YOUTH_BITS),
  read: (reader) => reader.bits(YOUTH_BITS) / YOUTH_STEPS,
};

const attention: Codec<Attention> = {
  write: (writer, value) => writer.bits(ATTENTIONS.indexOf(value), ATTENTION_BITS),
  read: (reader) => ATTENTIONS[reader.bits(ATTENTION_BITS)],
};

/** An id is a slot under a generation, and both are usually far below their limits. */
const id: Codec<number> = {
  write(writer, value) {
    writer.unsigned(value % SLOTS);
    writer.small(Math.floor(value / SLOTS), 0);
  },
  read: (reader) => reader.unsigned(SLOTS - 1) + Math.abs(reader.small(0)) * SLOTS,
};

export function changesCodec(from: Vantage): Codec<readonly CreatureChange[]> {
  const leg: Codec<Leg> = {
    write: (writer, value) => writeLeg(writer, value, from),
    read: (reader) => readLeg(reader, from),
  };
  const state = optional(struct({ species: unsigned, health: unsigned, youth, attention, leg }));
  return list(struct({ id, state, move: optional(struct({ attention, leg })) }), MAX_CREATURES_PER_UPDATE);
}

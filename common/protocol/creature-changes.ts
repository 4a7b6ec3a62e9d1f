import { ATTENTIONS, type Attention } from '../creatures/attention.ts';
import { YOUTH_BITS, YOUTH_STEPS } from '../creatures/body.ts';
import type { Leg } from '../creatures/leg.ts';
import { readLeg, writeLeg } from '../creatures/leg-codec.ts';
import { bits, type Codec, list, optional, struct, unsigned } from './codec.ts';

export const MAX_CREATURES_PER_UPDATE = 48;
const ATTENTION_BITS = 2;

export interface CreatureState {
  species: number;
  health: number;
  /** From 0, grown, to 1, newborn. */
  youth: number;
  attention: Attention;
  leg: Leg;
}

/** A null state means that the creature is out of range or gone. */
export interface CreatureChange {
  id: number;
  state: CreatureState | null;
}

const youth: Codec<number> = {
  write: (writer, value) => writer.bits(Math.round(value * YOUTH_STEPS), YOUTH_BITS),
  read: (reader) => reader.bits(YOUTH_BITS) / YOUTH_STEPS,
};

const attention: Codec<Attention> = {
  write: (writer, value) => writer.bits(ATTENTIONS.indexOf(value), ATTENTION_BITS),
  read: (reader) => ATTENTIONS[reader.bits(ATTENTION_BITS)],
};

/** Legs count their start from the update's tick, which keeps it to a byte. */
export function changesCodec(tick: number): Codec<readonly CreatureChange[]> {
  const leg: Codec<Leg> = {
    write: (writer, value) => writeLeg(writer, value, tick),
    read: (reader) => readLeg(reader, tick),
  };
  const state = optional(struct({ species: unsigned, health: unsigned, youth, attention, leg }));
  return list(struct({ id: bits(30), state }), MAX_CREATURES_PER_UPDATE);
}

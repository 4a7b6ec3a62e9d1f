import type { Leg } from '../creatures/leg.ts';
import { readLeg, writeLeg } from '../creatures/leg-codec.ts';
import { bits, type Codec, list, optional, struct, unsigned } from './codec.ts';

export const MAX_CREATURES_PER_UPDATE = 48;

export interface CreatureState {
  species: number;
  health: number;
  leg: Leg;
}

/** A null state means that the creature is out of range or gone. */
export interface CreatureChange {
  id: number;
  state: CreatureState | null;
}

/** Legs count their start from the update's tick, which keeps it to a byte. */
export function changesCodec(tick: number): Codec<readonly CreatureChange[]> {
  const leg: Codec<Leg> = {
    write: (writer, value) => writeLeg(writer, value, tick),
    read: (reader) => readLeg(reader, tick),
  };
  const state = optional(struct({ species: unsigned, health: unsigned, leg }));
  return list(struct({ id: bits(30), state }), MAX_CREATURES_PER_UPDATE);
}

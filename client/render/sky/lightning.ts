import { hashUnit } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';

/** One strike falls in the first half of each spell, so flashes never come near three a second. */
const SPELL_SECONDS = 9;
const FLASH_SECONDS = 0.55;

export interface Strike {
  /** From 1 at the strike to 0. */
  flash: number;
  /** Radians from east towards south. */
  bearing: number;
}

export function spellAt(worldSeconds: number): number {
  return Math.floor(worldSeconds / SPELL_SECONDS);
}

/** Lightning follows the world's clock, so all players see and hear the same strikes. `farness` is from 0 to 1. */
export function strikeOf(spell: number): { seconds: number; bearing: number; farness: number } {
  return {
    seconds: (spell + hashUnit(spell, 0) / 2) * SPELL_SECONDS,
    bearing: hashUnit(spell, 1) * TAU,
    farness: hashUnit(spell, 2),
  };
}

export function strikeAt(worldSeconds: number, out: Strike): void {
  const { seconds, bearing } = strikeOf(spellAt(worldSeconds));
  const age = (worldSeconds - seconds) / FLASH_SECONDS;
  out.flash = age >= 0 && age < 1 ? (1 - age) ** 2 : 0;
  out.bearing = bearing;
}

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

/** Lightning follows the world's clock, so all players see the same strikes. */
export function strikeAt(worldSeconds: number, out: Strike): void {
  const spell = Math.floor(worldSeconds / SPELL_SECONDS);
  const age = (worldSeconds - (spell + hashUnit(spell, 0) / 2) * SPELL_SECONDS) / FLASH_SECONDS;
  out.flash = age >= 0 && age < 1 ? (1 - age) ** 2 : 0;
  out.bearing = hashUnit(spell, 1) * TAU;
}

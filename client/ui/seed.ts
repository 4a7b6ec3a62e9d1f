import { hashText } from '#common/math/random.ts';

const SEEDS = 2 ** 32;

/** A whole number that fits is its own seed. Anything else is hashed, whatever its case and spacing. */
export function seedFrom(typed: string): number {
  const text = typed.trim().toLowerCase().normalize();
  if (/^\d+$/.test(text) && Number(text) < SEEDS) return Number(text);
  return hashText(text);
}

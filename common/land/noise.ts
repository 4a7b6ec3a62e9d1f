// Integer hashing and basic arithmetic only, so every engine makes the same land.
import { hashUnit } from '../math/random.ts';

/** The noise repeats after this many lattice points. */
export const NOISE_PERIOD = 256;
const WRAP = NOISE_PERIOD - 1;

const LATTICE = Float32Array.from(
  { length: NOISE_PERIOD * NOISE_PERIOD },
  (_, index) => 2 * hashUnit(index, 1) - 1,
);

/** Smooth noise between -1 and 1, with a bump or a dip about every unit. */
export function noise(x: number, z: number): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const across = x - column;
  const down = z - row;
  const eastShare = across * across * (3 - 2 * across);
  const southShare = down * down * (3 - 2 * down);
  const west = column & WRAP;
  const east = (column + 1) & WRAP;
  const northRow = (row & WRAP) * NOISE_PERIOD;
  const southRow = ((row + 1) & WRAP) * NOISE_PERIOD;
  const north = LATTICE[northRow + west] + (LATTICE[northRow + east] - LATTICE[northRow + west]) * eastShare;
  const south = LATTICE[southRow + west] + (LATTICE[southRow + east] - LATTICE[southRow + west]) * eastShare;
  return north + (south - north) * southShare;
}

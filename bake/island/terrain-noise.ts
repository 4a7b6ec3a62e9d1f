import { NOISE_PERIOD, noise } from '#common/land/noise.ts';
import { hashUnit } from '#common/math/random.ts';

/** A pattern over the island, about -1 to 1 unless its maker says otherwise. Coordinates are metres. */
export type Pattern = (x: number, z: number) => number;

function layerOctaves(
  seed: number,
  salt: number,
  wavelength: number,
  octaves: number,
  shape: (value: number) => number,
): Pattern {
  const shiftX = hashUnit(seed, salt, 1) * NOISE_PERIOD;
  const shiftZ = hashUnit(seed, salt, 2) * NOISE_PERIOD;
  return (x, z) => {
    let u = (0.96 * x + 0.28 * z) / wavelength + shiftX;
    let v = (0.96 * z - 0.28 * x) / wavelength + shiftZ;
    let weight = 0.55;
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      sum += weight * shape(noise(u, v));
      // Each octave is twice as fine, and turned so that the lattices do not line up.
      const turned = 1.6 * u + 1.2 * v;
      v = 1.6 * v - 1.2 * u;
      u = turned;
      weight *= 0.5;
    }
    return sum;
  };
}

/** Soft hills. Each `salt` gives a seed another pattern. */
export function rolling(seed: number, salt: number, wavelength: number, octaves: number): Pattern {
  return layerOctaves(seed, salt, wavelength, octaves, (value) => value);
}

/** Sharp crests between rounded hollows, from 0 to about 1. */
export function ridged(seed: number, salt: number, wavelength: number, octaves: number): Pattern {
  return layerOctaves(
    seed,
    salt,
    wavelength,
    octaves,
    (value) => (1 - Math.abs(value)) * (1 - Math.abs(value)),
  );
}

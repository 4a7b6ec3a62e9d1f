import { TAU } from './scalar.ts';

// A table and a few terms of the series: several times faster than Math's, and within 1e-11 of them.

const STEPS = 1024;
const STEP = TAU / STEPS;
const STEPS_PER_RADIAN = STEPS / TAU;
const SIXTH = 1 / 6;
const QUARTER = STEPS / 4;
const SINES = Float64Array.from({ length: STEPS }, (_, step) => Math.sin(step * STEP));

/** Numbers go in and out as fields, since an engine boxes those of any call that it does not inline. */
export interface Angle {
  radians: number;
  sine: number;
  cosine: number;
}

export function createAngle(): Angle {
  return { radians: 0, sine: 0, cosine: 1 };
}

/** Sets an angle's sine and cosine from its radians. */
export function solveAngle(angle: Angle): void {
  const steps = Math.floor(angle.radians * STEPS_PER_RADIAN + 0.5);
  const rest = angle.radians - steps * STEP;
  const sine = SINES[steps & (STEPS - 1)];
  const cosine = SINES[(steps + QUARTER) & (STEPS - 1)];
  const restSine = rest * (1 - rest * rest * SIXTH);
  const restCosine = 1 - rest * rest * 0.5;
  angle.sine = sine * restCosine + cosine * restSine;
  angle.cosine = cosine * restCosine - sine * restSine;
}

import { clamp } from '#common/math/scalar.ts';

/** A share from -1 to 1 as a whole number within `limit`. A `step` above 1 makes the mesh's file smaller. */
export function toStep(value: number, step: number, limit: number): number {
  return clamp(Math.round((value * limit) / step) * step, -limit, limit);
}

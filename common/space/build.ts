import * as v from 'valibot';
import { Positive } from './fields.ts';

const Metres = v.pipe(Positive, v.minValue(0.1), v.maxValue(20));
const MetresPerSecond = v.pipe(Positive, v.maxValue(60));

/** The size and pace of a body that a player steers. */
export const BuildSchema = v.object({
  radius: Metres,
  height: Metres,
  /** The tallest ledge that it walks onto. */
  stepHeight: Metres,
  jumpHeight: Metres,
  /** How far under the surface its feet hang while it swims. */
  swimDepth: Metres,
  eyeHeight: Metres,
  crouchedEyeHeight: Metres,
  speeds: v.object({
    walk: MetresPerSecond,
    sprint: MetresPerSecond,
    crouch: MetresPerSecond,
    swim: MetresPerSecond,
    climb: MetresPerSecond,
  }),
});

export type Build = v.InferOutput<typeof BuildSchema>;

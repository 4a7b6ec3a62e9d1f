import * as v from 'valibot';
import { Positive } from './fields.ts';

const Metres = v.pipe(Positive, v.minValue(0.1), v.maxValue(20));
const MetresPerSecond = v.pipe(Positive, v.maxValue(60));

/** A ridden body turns to go anywhere, in degrees a second. With a `flightSpeed` it flies. */
const BeastSchema = v.object({
  turnRate: v.pipe(Positive, v.maxValue(720)),
  acceleration: v.pipe(Positive, v.maxValue(120)),
  flightSpeed: v.optional(MetresPerSecond),
});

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
  beast: v.optional(BeastSchema),
});

export type Beast = v.InferOutput<typeof BeastSchema>;
export type Build = v.InferOutput<typeof BuildSchema>;

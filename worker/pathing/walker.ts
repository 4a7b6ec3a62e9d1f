import { LARGEST_SCALE } from '#common/creatures/body.ts';
import { toRadians } from '#common/math/angle.ts';
import type { Life } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';

const STEP_OVER_SHARE = 0.12;
/** Metres of water that a swimmer wants under its belly. */
const KEEL_ROOM = 0.6;

/** What pathing needs to know of a species, sized for its largest individual. */
export interface Walker {
  readonly front: number;
  readonly back: number;
  readonly radius: number;
  /** Metres from its origin to any part of its footprint. */
  readonly reach: number;
  readonly height: number;
  /** Metres. Lower obstacles are not in its way. */
  readonly stepOver: number;
  /** Rise over run. */
  readonly slope: number;
  /** The deepest water that it enters, and the shallowest. */
  readonly wade: number;
  readonly leastDepth: number;
  /** The biome that it never leaves once it is in it, or -1. */
  readonly denBiome: number;
  readonly walkSpeed: number;
  /** Radians a second. */
  readonly turnRate: number;
  readonly easeTicks: number;
}

export function createWalker({ body, motion, range }: Life, biomeNames: readonly string[]): Walker {
  return {
    front: body.front * LARGEST_SCALE,
    back: body.back * LARGEST_SCALE,
    radius: body.radius * LARGEST_SCALE,
    reach: Math.max(body.front, body.back, body.radius) * LARGEST_SCALE,
    height: body.height * LARGEST_SCALE,
    stepOver: body.height * STEP_OVER_SHARE,
    slope: motion.draught === undefined ? Math.tan(toRadians(motion.slope)) : Infinity,
    wade: motion.wade,
    leastDepth: motion.draught === undefined ? -Infinity : motion.draught + KEEL_ROOM,
    denBiome: range.den === undefined ? -1 : biomeNames.indexOf(range.den),
    walkSpeed: motion.walk,
    turnRate: toRadians(motion.turnRate),
    easeTicks: toTicks(motion.easeSeconds),
  };
}

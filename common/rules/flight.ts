import type { Point } from '../math/point.ts';
import { TICK_SECONDS } from '../time.ts';

const GRAVITY = 9.8;
/** An arrow that has met nothing by then is lost. */
export const MAX_FLIGHT_TICKS = 120;

/** An arrow's flight is a function of time, so one message describes all of it. */
export interface Flight extends Readonly<Point> {
  readonly tick: number;
  readonly velocity: Readonly<Point>;
}

export function flightAt({ x, y, z, velocity, tick: startTick }: Flight, tick: number): Point {
  const seconds = (tick - startTick) * TICK_SECONDS;
  return {
    x: x + velocity.x * seconds,
    y: y + (velocity.y - (GRAVITY * seconds) / 2) * seconds,
    z: z + velocity.z * seconds,
  };
}

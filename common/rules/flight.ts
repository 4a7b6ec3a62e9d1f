import type { Point } from '../math/point.ts';
import { buildOf } from '../movement/beast.ts';
import type { Body } from '../movement/body.ts';
import type { Content } from '../space/content.ts';
import { TICK_SECONDS } from '../time.ts';

const GRAVITY = 9.8;
/** An arrow that has met nothing by then is lost. */
export const MAX_FLIGHT_TICKS = 120;

/** An arrow's flight is a function of time, so one message describes all of it. */
export interface Flight extends Readonly<Point> {
  readonly tick: number;
  readonly velocity: Readonly<Point>;
}

/** Where a shot begins: at the eyes. */
export function muzzleOf(content: Content, body: Body, isCrouching: boolean): Point {
  const { eyeHeight, crouchedEyeHeight } = buildOf(content, body);
  return { x: body.x, y: body.y + (isCrouching ? crouchedEyeHeight : eyeHeight), z: body.z };
}

export function flightAt({ x, y, z, velocity, tick: startTick }: Flight, tick: number): Point {
  const seconds = (tick - startTick) * TICK_SECONDS;
  return {
    x: x + velocity.x * seconds,
    y: y + (velocity.y - (GRAVITY * seconds) / 2) * seconds,
    z: z + velocity.z * seconds,
  };
}

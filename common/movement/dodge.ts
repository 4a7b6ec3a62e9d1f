import { forwardX, forwardZ } from '../math/angle.ts';
import { type GroundPoint, length2 } from '../math/point.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import type { Body, Input } from './body.ts';
import { spendStamina } from './stamina.ts';

/** From the start of one dodge to the earliest next. */
export const DODGE_STEPS: number = Math.round(0.7 * STEPS_PER_SECOND);
/** The roll itself, during which the body cannot be steered or struck. */
const ROLL_STEPS = Math.round(0.45 * STEPS_PER_SECOND);
const ROLL_SPEED = 7.5;
const STAMINA_SHARE = 0.2;

export function isRolling({ dodgeSteps }: Readonly<Body>): boolean {
  return dodgeSteps > DODGE_STEPS - ROLL_STEPS;
}

/** Starts a roll towards `wish`, or backwards with none, and counts down one that has begun. */
export function stepDodge(body: Body, input: Input, wish: Readonly<GroundPoint>): void {
  if (body.dodgeSteps > 0) {
    body.dodgeSteps--;
    return;
  }
  if (!input.dodge || body.mode !== 'walk' || body.winded || body.mount !== null) return;
  const length = length2(wish.x, wish.z);
  body.velocityX = ROLL_SPEED * (length > 0 ? wish.x / length : -forwardX(input.yaw));
  body.velocityZ = ROLL_SPEED * (length > 0 ? wish.z / length : -forwardZ(input.yaw));
  body.dodgeSteps = DODGE_STEPS;
  spendStamina(body, STAMINA_SHARE);
}

export function isBlocking(body: Readonly<Body>, input: Pick<Input, 'block'>): boolean {
  const isOnFoot = body.mount === null && (body.mode === 'walk' || body.mode === 'air');
  return input.block && isOnFoot && body.dodgeSteps === 0 && !body.winded;
}

import type { Point } from '../math/point.ts';
import { type Actor, ARM_REACH, isWithin } from './actor.ts';
import { isWalledOff, type RuleView } from './checks.ts';
import type { Refusal } from './refusal.ts';

/** How long a fallen player can still be raised, and how long that takes. */
export const DOWNED_SECONDS = 60;
export const RESCUE_SECONDS = 3;
const LYING_HEIGHT = 0.4;

/** Whether a player can tend a friend who lies at a spot. */
export function canRaise(view: RuleView, actor: Actor, at: Readonly<Point>, slack = 0): Refusal | null {
  if (!isWithin(actor, at, ARM_REACH + slack)) return 'too-far';
  return isWalledOff(view, actor, { x: at.x, y: at.y + LYING_HEIGHT, z: at.z }) ? 'too-far' : null;
}

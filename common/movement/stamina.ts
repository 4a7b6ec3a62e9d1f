import { clamp } from '../math/scalar.ts';
import { STEP_SECONDS } from '../time.ts';
import type { Body, Input } from './body.ts';

/** Shares of a full bar, a second. */
const DRAIN = { sprint: 1 / 14, climb: 1 / 9, swim: 1 / 100, fastSwim: 1 / 50, strain: 1 / 10 };
/** A mount tires only of sprinting, and this much more slowly. It rests in the air and the water too. */
const MOUNT_DRAIN = 1 / 40;
const RECOVERY = 1 / 6;
const STAMINA_TO_GO_ON = 0.3;

/** Takes a share of an ordinary bar, which is less of one that meals have lengthened. */
export function spendStamina(body: Body, share: number): void {
  body.stamina = clamp(body.stamina - share / body.endurance, 0, 1);
  body.winded = body.stamina === 0 || (body.winded && body.stamina < STAMINA_TO_GO_ON);
}

/** A swimmer keeps back enough to reach a shore. */
export function canSprint({ mode, stamina, winded }: Body): boolean {
  return !winded && (mode !== 'swim' || stamina > STAMINA_TO_GO_ON);
}

function drainOf({ mode, winded, mount }: Body, input: Input, sprinting: boolean): number {
  if (mount !== null) return sprinting ? MOUNT_DRAIN : 0;
  const strain = input.straining && !winded ? DRAIN.strain : 0;
  if (mode === 'climb') return DRAIN.climb;
  if (mode === 'swim') return (sprinting ? DRAIN.fastSwim : DRAIN.swim) + strain;
  return sprinting ? DRAIN.sprint + strain : strain;
}

/** One step's effort or rest. Only firm ground gives rest, and a roll or a block none. */
export function stepStamina(body: Body, input: Input, sprinting: boolean): void {
  const drain = drainOf(body, input, sprinting);
  const isAtEase = body.mode === 'walk' && body.dodgeSteps === 0 && (!input.block || body.winded);
  const rest = isAtEase || body.mount !== null ? RECOVERY * body.endurance : 0;
  spendStamina(body, (drain || -rest) * STEP_SECONDS);
}

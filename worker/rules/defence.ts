import { wrapAngle, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { DODGE_STEPS, isBlocking, isRolling } from '#common/movement/dodge.ts';
import { spendStamina } from '#common/movement/stamina.ts';
import { shieldSlot } from '#common/rules/arms.ts';
import { isHeldGesture } from '#common/rules/gesture.ts';
import { keennessOf, withUseSpent } from '#common/rules/wear.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import type { Player, SpaceState } from '../world.ts';
import { maul } from './vitals.ts';

const THROW_UPWARDS_SPEED = 3;
/** Radians to each side of where they look. */
const BLOCK_ARC = 1.3;
/** The share of a blow that is stopped without a shield. */
const BARE_BLOCK = 0.25;
/** A shield that was raised this lately stops all of a blow, for nothing. */
const PARRY_STEPS = 0.3 * STEPS_PER_SECOND;
/** A shield must have been down for this long to parry, or drumming on the button would stop everything. */
const PARRY_REST_STEPS = 0.5 * STEPS_PER_SECOND;
const STAMINA_PER_POINT_STOPPED = 0.008;
const BLOCKED_PUSH_SHARE = 0.5;
const SHIELD_HEIGHT = 1.2;

export interface Blow {
  readonly damage: number;
  readonly from: Readonly<GroundPoint>;
  /** Metres a second. */
  readonly push: number;
  /** Null when a friend dealt it. */
  readonly species: number | null;
}

/** Raises a body's speed in one direction to at least `speed`, so that repeated pushes do not pile up. */
export function push({ body }: Player, dx: number, dz: number, speed: number): void {
  const length = length2(dx, dz);
  if (length === 0) return;
  const lack = Math.max(0, speed - (body.velocityX * dx + body.velocityZ * dz) / length);
  body.velocityX += (dx / length) * lack;
  body.velocityZ += (dz / length) * lack;
}

/** After each step: notes when a guard goes up or down, and shows it and any roll to friends. */
export function noteDefence(player: Player, tick: number): void {
  const { body, arms, appliedSteps } = player;
  const hasFreeHands = appliedSteps >= player.busyUntilStep && player.drawnAtStep === null;
  const blocks = hasFreeHands && isBlocking(body, player.input);
  if (body.dodgeSteps === DODGE_STEPS) player.gesture = { name: 'dodge', startTick: tick };
  const shown = player.gesture?.name ?? null;
  if (isHeldGesture(shown) && !blocks && player.drawnAtStep === null) player.gesture = null;
  if (blocks === arms.isBlocking) return;
  const isRested = appliedSteps - arms.changedAtStep >= PARRY_REST_STEPS;
  arms.parriesUntilStep = blocks && isRested ? appliedSteps + PARRY_STEPS : 0;
  arms.isBlocking = blocks;
  arms.changedAtStep = appliedSteps;
  if (blocks) player.gesture = { name: 'block', startTick: tick };
}

/** Returns the share of the blow that is stopped. */
function block(space: Pick<SpaceState, 'happenings'>, player: Player, damage: number): number {
  const { body, slots } = player;
  const slot = shieldSlot(slots);
  const shield = slot === null ? null : slots[slot];
  const isParry = shield !== null && player.appliedSteps < player.arms.parriesUntilStep;
  const { x, y, z } = body;
  space.happenings.push({ kind: 'blocked', player: player.id, isParry, x, y: y + SHIELD_HEIGHT, z });
  if (isParry) return 1;
  const stopped = Math.max(BARE_BLOCK, (shield?.item.shield?.stops ?? 0) * keennessOf(shield));
  spendStamina(body, damage * stopped * STAMINA_PER_POINT_STOPPED);
  if (slot !== null) player.slots = withUseSpent(slots, slot);
  return stopped;
}

/** A roll escapes a blow, and a guard takes some of one from the front. */
export function strikePlayer(
  space: Parameters<typeof maul>[0],
  player: Player,
  blow: Blow,
  tick: number,
): void {
  const { body, arms, input } = player;
  if (isRolling(body)) return;
  const dx = body.x - blow.from.x;
  const dz = body.z - blow.from.z;
  const isBlocked = arms.isBlocking && Math.abs(wrapAngle(yawTowards(-dx, -dz) - input.yaw)) <= BLOCK_ARC;
  const damage = blow.damage * (isBlocked ? 1 - block(space, player, blow.damage) : 1);
  if (damage > 0) maul(space, player, damage, blow.species);
  push(player, dx, dz, blow.push * (isBlocked ? BLOCKED_PUSH_SHARE : 1));
  if (isBlocked) return;
  if (!arms.isBlocking && player.drawnAtStep === null) player.gesture = { name: 'flinch', startTick: tick };
  if (body.mode !== 'walk') return;
  body.mode = 'air';
  body.velocityY = Math.min(blow.push, THROW_UPWARDS_SPEED);
}

import type { GroundPoint } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { toTicks } from '#common/time.ts';
import {
  bearingTo,
  calmDown,
  distanceTo,
  gapTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  setMood,
} from './mind.ts';
import { go } from './motion.ts';
import { Mood } from './table.ts';

const LEAVING_SECONDS = 14;
/** A wounded creature runs for all but this last part, which it walks. */
const WALKING_SECONDS = 6;
const HEAD_START_SECONDS = 4;
const AT_BAY_DISTANCE = 4;
const ALOOF_SECONDS = 45;
/** The share of its running speed that is left at the point of death. */
const LAME_PACE = 0.65;
const SHUNNING_DISTANCE = 55;
const LEG_SECONDS = 2.5;

/** Gives up on its focus, and gets away from it. */
export function startLeaving(mind: Mind): void {
  setMood(mind, Mood.leaving, LEAVING_SECONDS);
  mind.table.aloofUntil[mind.slot] = mind.tick + toTicks(ALOOF_SECONDS);
  mind.table.grievanceTick[mind.slot] = 0;
  keepLeaving(mind);
}

/**
 * Whether a fresh wound only spurs on a creature that is leaving. It turns at bay for an attacker who
 * is still at its heels after its head start, since that one must have come out into the open.
 */
export function keepsRunning(mind: Mind, attacker: Readonly<GroundPoint>): boolean {
  if (moodOf(mind) !== Mood.leaving) return false;
  if (moodTicksLeft(mind) > toTicks(LEAVING_SECONDS - HEAD_START_SECONDS)) return true;
  if (gapTo(mind, attacker) < AT_BAY_DISTANCE) return false;
  setMood(mind, Mood.leaving, LEAVING_SECONDS - HEAD_START_SECONDS);
  return true;
}

export function keepLeaving(mind: Mind): boolean {
  if (moodTicksLeft(mind) <= 0) {
    calmDown(mind);
    return false;
  }
  if (!mind.isDue) return true;
  const { motion, health } = mind.kind.life;
  const soundness = mind.table.health[mind.slot] / health;
  const runs = soundness < 1 && moodTicksLeft(mind) > toTicks(WALKING_SECONDS);
  const speed = runs ? motion.run * lerp(LAME_PACE, 1, soundness) : motion.walk;
  locateFocus(mind);
  go(mind, bearingTo(mind, mind.target) + Math.PI, speed, speed * LEG_SECONDS);
  return true;
}

/** Until it has healed, it wanders away from people, and not back into their reach. */
export function shunPeople(mind: Mind): boolean {
  const { table, slot, kind, walker } = mind;
  if (!mind.isNearPeople || table.health[slot] >= kind.life.health) return false;
  const person = mind.creatures.people.find((track) => distanceTo(mind, track) < SHUNNING_DISTANCE);
  if (person === undefined) return false;
  go(mind, bearingTo(mind, person) + Math.PI, walker.walkSpeed, walker.walkSpeed * LEG_SECONDS, true);
  return true;
}

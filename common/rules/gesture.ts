import type { Intent } from '../protocol/from-player.ts';
import type { Weapon } from '../space/item.ts';
import { STEPS_PER_SECOND } from '../time.ts';

export const GESTURES = [
  'thrust',
  'punch',
  'swing',
  'draw',
  'loose',
  'gather',
  'eat',
  'place',
  'flinch',
] as const;
export type Gesture = (typeof GESTURES)[number];

/** No gesture shows for longer. */
export const LONGEST_GESTURE_SECONDS = 1.2;

const BUSY_SECONDS: Record<Gesture, number> = {
  thrust: 0.6,
  punch: 0.6,
  swing: 0.6,
  draw: 0,
  loose: 0.4,
  gather: 0.35,
  eat: LONGEST_GESTURE_SECONDS,
  place: 0.6,
  flinch: 0,
};

const GESTURE_BY_INTENT: Partial<Record<Intent['kind'], Gesture>> = {
  'pick-up': 'gather',
  harvest: 'gather',
  tend: 'place',
  build: 'place',
  dismantle: 'swing',
  recover: 'gather',
  draw: 'draw',
  loose: 'loose',
  eat: 'eat',
};

/** Null for an intent that needs no hands. */
export function gestureFor({ kind }: Intent, weapon: Weapon): Gesture | null {
  return kind === 'strike' ? weapon.gesture : (GESTURE_BY_INTENT[kind] ?? null);
}

/** How many movement steps pass before the hands are free again. */
export function busySteps(gesture: Gesture): number {
  return Math.round(BUSY_SECONDS[gesture] * STEPS_PER_SECOND);
}

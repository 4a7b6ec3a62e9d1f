import type { Intent } from '../protocol/from-player.ts';
import type { Weapon } from '../space/arms.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { EMOTE_SECONDS, EMOTES, type Emote, isEmote } from './emotes.ts';

export const GESTURES = [
  'thrust',
  'punch',
  'swing',
  'draw',
  'loose',
  'aim',
  'throw',
  'block',
  'dodge',
  'gather',
  'eat',
  'place',
  'flinch',
  'spur',
  ...EMOTES,
] as const;
export type Gesture = (typeof GESTURES)[number];

/** No gesture but an emote shows for longer. */
const LONGEST_GESTURE_SECONDS = 1.2;

const BUSY_SECONDS: Record<Exclude<Gesture, Emote>, number> = {
  thrust: 0.6,
  punch: 0.6,
  swing: 0.6,
  draw: 0,
  loose: 0.4,
  aim: 0,
  throw: 0.6,
  block: 0,
  dodge: 0,
  gather: 0.35,
  eat: LONGEST_GESTURE_SECONDS,
  place: 0.6,
  flinch: 0,
  spur: 0.9,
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
  aim: 'aim',
  throw: 'throw',
  eat: 'eat',
  drink: 'gather',
  mend: 'swing',
  cast: 'swing',
  reel: 'loose',
  raise: 'place',
  feed: 'place',
  saddle: 'place',
  spur: 'spur',
  'take-key': 'gather',
  'use-gate': 'place',
};

/** Null for an intent that needs no hands. */
export function gestureFor(intent: Intent, weapon: Weapon): Gesture | null {
  const { kind } = intent;
  if (kind === 'emote') return intent.emote;
  return kind === 'strike' ? weapon.gesture : (GESTURE_BY_INTENT[kind] ?? null);
}

/** How many movement steps pass before the hands are free again. */
export function busySteps(gesture: Gesture): number {
  return isEmote(gesture) ? 0 : Math.round(BUSY_SECONDS[gesture] * STEPS_PER_SECOND);
}

/** Whether it lasts for as long as its button is down. */
export function isHeldGesture(name: string | null): boolean {
  return name === 'draw' || name === 'aim' || name === 'block';
}

export function shownSeconds(gesture: Gesture | null): number {
  if (isHeldGesture(gesture)) return Infinity;
  return isEmote(gesture) ? EMOTE_SECONDS : LONGEST_GESTURE_SECONDS;
}

const STRENUOUS: readonly (Gesture | null)[] = ['thrust', 'punch', 'swing', 'throw', 'spur'];

/** Whether a gesture that began `steps` ago is costing stamina. */
export function isStraining(gesture: Gesture | null, steps: number): boolean {
  return (
    gesture === 'draw' || (gesture !== null && STRENUOUS.includes(gesture) && steps < busySteps(gesture))
  );
}

import type { Key } from './keys.ts';
import type { GestureKeys, Hold, Stance } from './stance.ts';

interface Rhythm {
  /** Seconds: the first beat, the gap between beats, and the return to rest. */
  from: number;
  beat: number;
  beats: number;
  end: number;
}

/** From rest, back and forth between two poses, and to rest again. */
function toAndFro<Values>(
  { from, beat, beats, end }: Rhythm,
  poses: [Partial<Values>, Partial<Values>],
  rest: Partial<Values> = {},
): Key<Values>[] {
  const swings = Array.from(
    { length: beats },
    (_, index): Key<Values> => [from + index * beat, poses[index % 2]],
  );
  return [[0, rest], ...swings, [end, rest]];
}

const WAVE: Rhythm = { from: 0.35, beat: 0.22, beats: 6, end: 1.9 };
const BECKON: Rhythm = { from: 0.3, beat: 0.28, beats: 4, end: 1.5 };
const POINT: Rhythm = { from: 0.25, beat: 0.7, beats: 2, end: 1.3 };
const CHEER: Rhythm = { from: 0.3, beat: 0.24, beats: 5, end: 1.7 };
const DANCE: Rhythm = { from: 0.25, beat: 0.27, beats: 8, end: 2.4 };

const WAVING = { x: 0.52, y: 1.82, z: 0.12, pitch: 175, roll: 70, yaw: -15, elbow: 75, fist: 0 };
const REACHING = { x: 0.3, y: 1.32, z: 0.56, pitch: 95, roll: -70, fist: 0 };
const CALLING = { x: 0.24, y: 1.55, z: 0.2, pitch: 185, roll: -70, fist: 0.35 };
const POINTING = { x: 0.14, y: 1.5, z: 0.7, pitch: 95, roll: 60, fist: 0.1 };
const RAISED = { x: 0.36, y: 1.98, z: 0.06, pitch: 150, elbow: 80, fist: 1.1 };
const PUMPED = { x: 0.38, y: 1.6, z: 0.14, pitch: 140, elbow: 55, fist: 1.1 };
const HIGH = { x: 0.42, y: 1.62, z: 0.18, pitch: 140, elbow: 55, fist: 1 };
const LOW = { x: 0.2, y: 1.12, z: 0.3, pitch: 95, yaw: 35, elbow: 35, fist: 1 };
const STEPPING = { lift: -0.09, straddle: 0.09, pitch: -5 };

/** In first person the left hand alone shows, rising from below the picture. */
const OUT_OF_VIEW = { y: 1.2, z: 0.3, pitch: 80 };
const IN_VIEW = { x: 0.24, y: 1.54, z: 0.44, pitch: 165, roll: 70, fist: 0 };
const FIST_IN_VIEW = { ...IN_VIEW, pitch: 140, roll: 0, fist: 1.1 };

function inView(rhythm: Rhythm, poses: [Partial<Hold>, Partial<Hold>]): GestureKeys {
  return { seconds: rhythm.end, left: toAndFro<Hold>(rhythm, poses, OUT_OF_VIEW) };
}

export const EMOTE_GESTURES: Record<string, GestureKeys> = {
  wave: {
    seconds: WAVE.end,
    body: toAndFro<Stance>(WAVE, [
      { roll: -2, head: 5 },
      { roll: -4, head: 5 },
    ]),
    left: toAndFro<Hold>(WAVE, [WAVING, { ...WAVING, x: 0.24, y: 1.92, yaw: 20 }]),
  },
  beckon: {
    seconds: BECKON.end,
    body: toAndFro<Stance>(BECKON, [
      { back: -9, backYaw: -14, headYaw: 12 },
      { back: 6, backYaw: 8, head: 6 },
    ]),
    left: toAndFro<Hold>(BECKON, [REACHING, CALLING]),
  },
  point: {
    seconds: POINT.end,
    body: toAndFro<Stance>(POINT, [
      { backYaw: -20, headYaw: 18, leftStep: 0.18 },
      { backYaw: -18, headYaw: 16, leftStep: 0.18 },
    ]),
    left: toAndFro<Hold>(POINT, [POINTING, POINTING]),
  },
  cheer: {
    seconds: CHEER.end,
    body: toAndFro<Stance>(CHEER, [
      { lift: 0.03, back: 10, head: 18, leftHeel: 25, rightHeel: 25 },
      { lift: -0.1, back: -4, head: 4 },
    ]),
    left: toAndFro<Hold>(CHEER, [RAISED, PUMPED]),
    right: toAndFro<Hold>(CHEER, [RAISED, PUMPED]),
  },
  dance: {
    seconds: DANCE.end,
    body: toAndFro<Stance>(DANCE, [
      { ...STEPPING, sway: 0.09, roll: 7, backYaw: 24, headYaw: -14, rightLift: 0.13, rightStep: 0.12 },
      { ...STEPPING, sway: -0.09, roll: -7, backYaw: -24, headYaw: 14, leftLift: 0.13, leftStep: 0.12 },
    ]),
    left: toAndFro<Hold>(DANCE, [HIGH, LOW]),
    right: toAndFro<Hold>(DANCE, [LOW, HIGH]),
  },
  'view-wave': inView(WAVE, [IN_VIEW, { ...IN_VIEW, x: 0.12, yaw: 20 }]),
  'view-beckon': inView(BECKON, [
    { ...REACHING, x: 0.2, y: 1.48 },
    { ...CALLING, y: 1.52, z: 0.36 },
  ]),
  'view-point': inView(POINT, [POINTING, POINTING]),
  'view-cheer': inView(CHEER, [{ ...FIST_IN_VIEW, y: 1.66 }, FIST_IN_VIEW]),
  'view-dance': inView(DANCE, [FIST_IN_VIEW, { ...FIST_IN_VIEW, x: 0.1, y: 1.42 }]),
};

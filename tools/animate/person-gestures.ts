import type { Rig } from '#common/figures/rig.ts';
import { type Key, keyed } from './keys.ts';
import { type Motion, once } from './motion.ts';
import { HANGING, type Hold, placeHand, poseStance, STANDING, type Stance } from './stance.ts';

const FRAMES_PER_SECOND = 20;

export interface GestureKeys {
  seconds: number;
  body?: Key<Stance>[];
  /** A hand with no keys swings as the body's keys say. */
  left?: Key<Hold>[];
  right?: Key<Hold>[];
}

const POLE = { x: 0.29, y: 1.02, z: 0.15, pitch: 52, slant: 12, yaw: -3, fist: 1 };
const THING = { x: 0.25, y: 1.06, z: 0.22, pitch: 70, roll: -15, fist: 0.8 };
const GUARD = { x: 0.15, y: 1.33, z: 0.24, pitch: 125, yaw: 15, fist: 1.15 };
const AT_MOUTH = { x: 0.08, y: 1.42, z: 0.2, pitch: 125, yaw: 40, fist: 0.8 };
const LUNGE = {
  surge: 0.16,
  lift: -0.1,
  yaw: 10,
  back: -12,
  backYaw: 30,
  headYaw: -36,
  head: 10,
  leftStep: 0.34,
  rightHeel: 30,
  leftArm: -35,
  leftElbow: 70,
  leftOut: 20,
  leftFist: 0.9,
};
const STOOP = {
  lift: -0.3,
  surge: -0.14,
  pitch: -32,
  back: -44,
  head: 30,
  leftStep: 0.12,
  rightStep: -0.16,
  rightHeel: 25,
};

/** Thrusts and punches land at 0.2 s. */
const GESTURES: Record<string, GestureKeys> = {
  pole: { seconds: 0.05, right: [[0, POLE]] },
  thing: { seconds: 0.05, right: [[0, THING]] },
  thrust: {
    seconds: 0.6,
    body: [
      [0, {}],
      [
        0.1,
        {
          surge: -0.04,
          lift: -0.04,
          backYaw: -30,
          headYaw: 28,
          leftArm: 45,
          leftElbow: 40,
          leftLift: 0.07,
          leftStep: 0.18,
        },
      ],
      [0.2, LUNGE],
      [0.33, LUNGE],
      [0.46, { surge: 0.05, lift: -0.04, backYaw: 10, headYaw: -10, leftStep: 0.2, leftLift: 0.05 }],
      [0.6, {}],
    ],
    right: [
      [0, POLE],
      [0.1, { x: 0.3, y: 1.14, z: -0.22, pitch: 7, slant: 20, yaw: 3, fist: 1 }],
      [0.2, { x: 0.16, y: 1.25, z: 0.78, pitch: 3, slant: 48, yaw: 4, fist: 1 }],
      [0.33, { x: 0.17, y: 1.23, z: 0.72, pitch: 3, slant: 48, yaw: 4, fist: 1 }],
      [0.6, POLE],
    ],
  },
  punch: {
    seconds: 0.6,
    body: [
      [0, {}],
      [
        0.09,
        {
          lift: -0.04,
          backYaw: -22,
          headYaw: 20,
          leftArm: 40,
          leftElbow: 100,
          leftFist: 1.1,
          leftLift: 0.06,
          leftStep: 0.18,
        },
      ],
      [0.2, { ...LUNGE, leftArm: 15, leftElbow: 120 }],
      [0.3, { ...LUNGE, leftArm: 15, leftElbow: 120 }],
      [0.45, { lift: -0.04, leftArm: 20, leftElbow: 90, leftFist: 1, leftStep: 0.18, leftLift: 0.05 }],
      [0.6, {}],
    ],
    right: [
      [0, {}],
      [0.09, { ...GUARD, x: 0.24, z: 0.08 }],
      [0.2, { x: 0.06, y: 1.36, z: 0.85, pitch: 92, roll: 75, fist: 1.15 }],
      [0.3, { x: 0.07, y: 1.35, z: 0.8, pitch: 92, roll: 75, fist: 1.15 }],
      [0.45, GUARD],
      [0.6, {}],
    ],
  },
  gather: {
    seconds: 0.6,
    body: [
      [0, {}],
      [0.24, STOOP],
      [0.32, STOOP],
      [0.6, {}],
    ],
    left: [
      [0, {}],
      [0.24, { x: 0.12, y: 0.25, z: 0.45, pitch: 25, roll: 70, fist: 0 }],
      [0.32, { x: 0.12, y: 0.24, z: 0.4, pitch: 10, roll: 70, fist: 1 }],
      [0.6, { y: 0.98, fist: 1 }],
    ],
  },
  place: {
    seconds: 0.6,
    body: [
      [0, {}],
      [0.26, STOOP],
      [0.36, STOOP],
      [0.6, {}],
    ],
    left: [
      [0, {}],
      [0.3, { x: 0.16, y: 0.3, z: 0.5, pitch: 50, fist: 0.1 }],
      [0.6, {}],
    ],
    right: [
      [0, THING],
      [0.3, { x: 0.16, y: 0.3, z: 0.5, pitch: 50, fist: 0.1 }],
      [0.6, {}],
    ],
  },
  eat: {
    seconds: 1.2,
    body: [
      [0, {}],
      [0.3, { head: -12 }],
      [0.5, { head: 4, headYaw: 10 }],
      [0.7, { head: -12 }],
      [0.9, { head: 4, headYaw: 10 }],
      [1.2, {}],
    ],
    right: [
      [0, THING],
      [0.3, AT_MOUTH],
      [0.5, { ...AT_MOUTH, x: 0.13, z: 0.26 }],
      [0.7, AT_MOUTH],
      [0.9, { ...AT_MOUTH, x: 0.13, z: 0.26 }],
      [1.2, THING],
    ],
  },
  flinch: {
    seconds: 0.4,
    body: [
      [0, {}],
      [
        0.1,
        {
          surge: -0.07,
          lift: -0.06,
          back: 18,
          backYaw: -16,
          head: -22,
          headYaw: -18,
          leftArm: 60,
          leftElbow: 105,
          leftOut: 20,
          rightOut: 25,
          rightElbow: 45,
        },
      ],
      [0.4, {}],
    ],
  },
};

// In first person only the arms of these show, from eyes at 1.65 m that look along +z.
const VIEW_POLE = { x: 0.27, y: 1.44, z: 0.42, pitch: 40, slant: 42, yaw: 7, fist: 1 };
const VIEW_THING = { x: 0.26, y: 1.43, z: 0.44, pitch: 92, yaw: 12, roll: -15, fist: 0.8 };
const VIEW_EMPTY = { x: 0.27, y: 1.42, z: 0.42, pitch: 108, yaw: 14, roll: 40, fist: 0.55 };
const VIEW_MOUTH = { x: 0.08, y: 1.42, z: 0.26, pitch: 112, yaw: 30, fist: 0.8 };
const VIEW_LEAN: Key<Stance>[] = [
  [0, {}],
  [0.1, {}],
  [0.2, { surge: 0.22 }],
  [0.32, { surge: 0.2 }],
  [0.6, {}],
];

const VIEW_GESTURES: Record<string, GestureKeys> = {
  'view-empty': { seconds: 0.05, right: [[0, VIEW_EMPTY]] },
  'view-pole': { seconds: 0.05, right: [[0, VIEW_POLE]] },
  'view-thing': { seconds: 0.05, right: [[0, VIEW_THING]] },
  'view-thrust': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_POLE],
      [0.1, { x: 0.28, y: 1.45, z: 0.2, pitch: 10, slant: 55, yaw: 8, fist: 1 }],
      [0.2, { x: 0.18, y: 1.5, z: 0.72, pitch: 6, slant: 62, yaw: 7, fist: 1 }],
      [0.32, { x: 0.19, y: 1.49, z: 0.68, pitch: 6, slant: 62, yaw: 7, fist: 1 }],
      [0.6, VIEW_POLE],
    ],
  },
  'view-punch': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_EMPTY],
      [0.1, { ...VIEW_EMPTY, z: 0.3, fist: 1.15 }],
      [0.2, { x: 0.08, y: 1.55, z: 0.7, pitch: 100, yaw: 12, roll: 75, fist: 1.15 }],
      [0.32, { x: 0.1, y: 1.53, z: 0.66, pitch: 100, yaw: 12, roll: 75, fist: 1.15 }],
      [0.6, VIEW_EMPTY],
    ],
  },
  'view-gather': {
    seconds: 0.6,
    body: VIEW_LEAN,
    left: [
      [0, { y: 1.2, z: 0.3, pitch: 80 }],
      [0.22, { x: 0.09, y: 1.5, z: 0.68, pitch: 100, yaw: 10, roll: 70, fist: 0 }],
      [0.32, { x: 0.09, y: 1.49, z: 0.66, pitch: 90, yaw: 10, roll: 70, fist: 1.1 }],
      [0.6, { y: 1.15, z: 0.2, pitch: 80, fist: 1.1 }],
    ],
  },
  'view-place': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_THING],
      [0.28, { x: 0.15, y: 1.38, z: 0.68, pitch: 75, roll: 30, fist: 0.1 }],
      [0.6, VIEW_THING],
    ],
  },
  'view-eat': {
    seconds: 1.2,
    right: [
      [0, VIEW_THING],
      [0.3, VIEW_MOUTH],
      [0.5, { ...VIEW_MOUTH, x: 0.13, z: 0.33 }],
      [0.7, VIEW_MOUTH],
      [0.9, { ...VIEW_MOUTH, x: 0.13, z: 0.33 }],
      [1.2, VIEW_THING],
    ],
  },
  'view-flinch': {
    seconds: 0.4,
    left: [
      [0, { y: 1.2, z: 0.3, pitch: 80 }],
      [0.12, { x: 0.14, y: 1.52, z: 0.36, pitch: 135, yaw: 45, roll: 50, fist: 0.5 }],
      [0.4, { y: 1.2, z: 0.3, pitch: 80 }],
    ],
  },
};

function gestureMotion(rig: Rig, name: string, keys: GestureKeys): Motion {
  const { seconds, body = [[0, {}]] } = keys;
  return once(name, { seconds, frames: Math.round(seconds * FRAMES_PER_SECOND) + 1 }, (time) => {
    const pose = poseStance(rig, keyed(STANDING, body)(time));
    for (const side of ['left', 'right'] as const) {
      const holds = keys[side];
      if (holds) placeHand(rig, pose, side, keyed(HANGING, holds)(time));
    }
    return pose;
  });
}

/** What a person's arms do over any gait, as others see it and as they do themselves. */
export function gestureMotions(rig: Rig): Motion[] {
  return Object.entries({ ...GESTURES, ...VIEW_GESTURES }).map(([name, keys]) =>
    gestureMotion(rig, name, keys),
  );
}

import type { Rig } from '#common/figures/rig.ts';
import { EMOTE_GESTURES } from './emote-gestures.ts';
import { dodgeMotion, FIGHTING_GESTURES } from './fighting-gestures.ts';
import { keyed } from './keys.ts';
import { type Motion, once } from './motion.ts';
import { type GestureKeys, HANGING, placeHand, poseStance, STANDING } from './stance.ts';
import { VIEW_GESTURES } from './view-gestures.ts';

const FRAMES_PER_SECOND = 20;

const POLE = { x: 0.29, y: 1.02, z: 0.15, pitch: 48, slant: 14, yaw: -10, fist: 1 };
const THING = { x: 0.25, y: 1.06, z: 0.22, pitch: 70, roll: -15, fist: 0.8 };
const GUARD = { x: 0.15, y: 1.33, z: 0.24, pitch: 125, yaw: 15, fist: 1.15 };
const AT_MOUTH = { x: 0.14, y: 1.3, z: 0.24, pitch: 105, yaw: 55, fist: 0.8 };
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

const TOOL = { x: 0.29, y: 0.97, z: 0.1, pitch: 28, slant: 8, yaw: -6, fist: 1 };
const BOW = { x: 0.3, y: 0.98, z: 0.1, pitch: 35, slant: 10, yaw: -8, fist: 1 };
const AIMING = {
  lift: -0.04,
  yaw: 22,
  backYaw: 40,
  headYaw: -58,
  rightStep: 0.2,
  leftStep: -0.16,
  straddle: 0.05,
};
const BOW_ARM = { x: 0.08, y: 1.47, z: 0.68, pitch: 90, roll: 10, fist: 1 };
const BOW_STRING = { x: 0.15, y: 1.48, z: 0.02, pitch: 92, yaw: 25, elbow: 95, fist: 0.6 };

/** Thrusts, punches and swings land at 0.2 s. The bow is held in the right hand, like everything else. */
const GESTURES: Record<string, GestureKeys> = {
  tool: { seconds: 0.05, right: [[0, TOOL]] },
  bow: { seconds: 0.05, right: [[0, BOW]] },
  swing: {
    seconds: 0.6,
    body: [
      [0, {}],
      [
        0.1,
        { back: 8, backYaw: -34, headYaw: 30, leftArm: 40, leftElbow: 50, leftLift: 0.06, leftStep: 0.16 },
      ],
      [0.2, { ...LUNGE, back: -16 }],
      [0.32, { ...LUNGE, back: -26, backYaw: 40, head: 20 }],
      [0.6, {}],
    ],
    right: [
      [0, TOOL],
      [0.1, { x: 0.36, y: 1.62, z: -0.08, pitch: 150, yaw: 10, roll: -15, fist: 1 }],
      [0.15, { x: 0.3, y: 1.66, z: 0.34, pitch: 105, slant: 15, fist: 1 }],
      [0.2, { x: 0.14, y: 1.26, z: 0.72, pitch: 32, slant: 35, yaw: 12, fist: 1 }],
      [0.32, { x: -0.02, y: 0.92, z: 0.55, pitch: -18, slant: 40, yaw: 35, fist: 1 }],
      [0.6, TOOL],
    ],
  },
  draw: {
    seconds: 0.7,
    body: [
      [0, {}],
      [0.25, AIMING],
    ],
    right: [
      [0, BOW],
      [0.25, BOW_ARM],
    ],
    left: [
      [0, {}],
      [0.25, { ...BOW_STRING, x: 0.04, y: 1.47, z: 0.34 }],
      [0.7, BOW_STRING],
    ],
  },
  loose: {
    seconds: 0.4,
    body: [
      [0.15, AIMING],
      [0.4, {}],
    ],
    right: [
      [0, BOW_ARM],
      [0.12, { ...BOW_ARM, pitch: 80 }],
      [0.4, BOW],
    ],
    left: [
      [0, BOW_STRING],
      [0.08, { ...BOW_STRING, x: 0.24, z: -0.12, fist: 0.1 }],
      [0.4, {}],
    ],
  },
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
      [0.5, { ...AT_MOUTH, x: 0.18, z: 0.3 }],
      [0.7, AT_MOUTH],
      [0.9, { ...AT_MOUTH, x: 0.18, z: 0.3 }],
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
  const gestures = Object.entries({ ...GESTURES, ...VIEW_GESTURES, ...EMOTE_GESTURES, ...FIGHTING_GESTURES });
  return [...gestures.map(([name, keys]) => gestureMotion(rig, name, keys)), dodgeMotion(rig)];
}

import type { Pose } from '#common/figures/pose.ts';
import { turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import { keyed } from './keys.ts';
import { type Motion, once } from './motion.ts';
import { type GestureKeys, poseStance, STANDING } from './stance.ts';

const COCKED = { x: 0.33, y: 1.66, z: -0.22, pitch: 8, slant: 62, yaw: 4, elbow: 80, fist: 1 };
const POINTING = { x: 0.16, y: 1.46, z: 0.55, pitch: 90, roll: 70, fist: 0.2 };
const COILED = {
  lift: -0.04,
  surge: -0.05,
  yaw: -14,
  back: 6,
  backYaw: -32,
  headYaw: 44,
  leftStep: 0.3,
  rightStep: -0.2,
};
const FOLLOWING = {
  surge: 0.16,
  lift: -0.09,
  yaw: 14,
  back: -24,
  backYaw: 34,
  headYaw: -42,
  head: 20,
  leftStep: 0.34,
  rightHeel: 40,
  leftArm: -35,
  leftElbow: 60,
};
const BRACED = {
  lift: -0.1,
  yaw: -12,
  back: -12,
  backYaw: -12,
  head: 8,
  headYaw: 22,
  leftStep: 0.24,
  rightStep: -0.2,
  straddle: 0.06,
};
const SHIELD_ARM = { x: 0.06, y: 1.24, z: 0.4, pitch: 95, yaw: 70, elbow: 50, fist: 1.1 };
const READY = { x: 0.34, y: 1.08, z: 0.02, pitch: 30, slant: 14, fist: 1 };

const VIEW_COCKED = { x: 0.3, y: 1.64, z: 0.22, pitch: 8, slant: 65, yaw: 7, elbow: 60, fist: 1 };
const VIEW_LOW = { x: 0.3, y: 1.25, z: 0.4, pitch: 45, slant: 30, fist: 1 };

/** An aim and a block hold their last frame. A throw lets go in its first. */
export const FIGHTING_GESTURES: Record<string, GestureKeys> = {
  aim: {
    seconds: 0.25,
    body: [
      [0, {}],
      [0.25, COILED],
    ],
    left: [
      [0, {}],
      [0.25, POINTING],
    ],
    right: [
      [0, READY],
      [0.25, COCKED],
    ],
  },
  throw: {
    seconds: 0.5,
    body: [
      [0, COILED],
      [0.12, FOLLOWING],
      [0.26, FOLLOWING],
      [0.5, {}],
    ],
    right: [
      [0, COCKED],
      [0.08, { x: 0.2, y: 1.6, z: 0.62, pitch: 70, roll: 50, fist: 0.1 }],
      [0.24, { x: -0.05, y: 1, z: 0.52, pitch: 30, roll: 60, fist: 0.1 }],
      [0.5, {}],
    ],
  },
  block: {
    seconds: 0.15,
    body: [
      [0, {}],
      [0.15, BRACED],
    ],
    left: [
      [0, {}],
      [0.15, SHIELD_ARM],
    ],
    right: [[0, READY]],
  },
  'view-aim': {
    seconds: 0.25,
    right: [
      [0, { ...VIEW_COCKED, y: 1.45, z: 0.43, pitch: 30 }],
      [0.25, VIEW_COCKED],
    ],
  },
  'view-throw': {
    seconds: 0.5,
    right: [
      [0, VIEW_COCKED],
      [0.1, { x: 0.16, y: 1.56, z: 0.6, pitch: 85, roll: 60, fist: 0.1 }],
      [0.3, { x: 0.08, y: 1.3, z: 0.5, pitch: 60, roll: 60, fist: 0.2 }],
      [0.5, VIEW_LOW],
    ],
  },
  'view-block': {
    seconds: 0.15,
    left: [
      [0, { ...SHIELD_ARM, x: 0.25, z: 0.3 }],
      [0.15, { ...SHIELD_ARM, x: 0.2, y: 1.4, z: 0.46, yaw: 55 }],
    ],
    right: [[0, { ...VIEW_LOW, y: 1.38 }]],
  },
  'view-dodge': { seconds: 0.7, right: [[0, { ...VIEW_LOW, y: 1.15, z: 0.25 }]] },
};

const ROLL = { seconds: 0.7, frames: 22, from: 0.03, to: 0.5 };
const ARMS_IN = {
  leftArm: 65,
  leftElbow: 100,
  leftFist: 1,
  rightArm: 35,
  rightElbow: 60,
  rightOut: 40,
  rightFist: 1,
};
const TUCKED = {
  ...ARMS_IN,
  lift: -0.56,
  back: -75,
  head: -35,
  leftStep: 0.16,
  rightStep: 0.1,
  leftHeel: 30,
  rightHeel: 40,
};
/** Metres that the hips rise as they pass over the shoulders. */
const ROLL_RISE = 0.2;

/** A forward roll: a squat, tucked in and turned right over. */
export function dodgeMotion(rig: Rig): Motion {
  const tuck = keyed(STANDING, [
    [0, { lift: -0.15, back: -25, leftArm: 50, leftStep: 0.25 }],
    [0.12, TUCKED],
    [0.46, TUCKED],
    [0.7, { lift: -0.05 }],
  ]);
  return once('dodge', ROLL, (seconds): Pose => {
    const pose = poseStance(rig, tuck(seconds));
    const angle = TAU * smoothstep(ROLL.from, ROLL.to, seconds);
    turnBone(pose, 0, -angle);
    pose.shift.y += ROLL_RISE * (Math.sin(angle / 2) ** 2 + Math.max(0, Math.sin(angle)) * 0.7);
    return pose;
  });
}

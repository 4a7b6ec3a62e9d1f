import { Quaternion, Vector3 } from 'three';
import {
  bendChain,
  createPose,
  faceBone,
  type Pose,
  rotationOf,
  solvePose,
  turnBone,
} from '#common/figures/pose.ts';
import { reachFor } from '#common/figures/reach.ts';
import type { LimbBones, Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { PLANTED, plantFeet } from './feet.ts';
import type { Key } from './keys.ts';

/** How a person stands, in metres and degrees. */
export const STANDING = {
  lift: -0.012,
  surge: 0,
  sway: 0,
  pitch: 0,
  yaw: 0,
  roll: 0,
  back: 0,
  backYaw: 0,
  head: 0,
  headYaw: 0,
  hair: 0,
  hairYaw: 0,
  breath: 0,
  /** The swing of each upper arm, its distance from the side, the bend of its elbow, and its fist from 0 to 1. */
  leftArm: -3,
  leftOut: 5,
  leftElbow: 10,
  leftFist: 0.3,
  rightArm: -3,
  rightOut: 5,
  rightElbow: 10,
  rightFist: 0.3,
  leftStep: 0.05,
  leftLift: 0,
  leftHeel: 0,
  rightStep: -0.05,
  rightLift: 0,
  rightHeel: 0,
  straddle: 0.025,
};
export type Stance = typeof STANDING;

/** Where a wrist is, with x measured away from the middle, and where the hand's thumb side points. */
export const HANGING = {
  x: 0.27,
  y: 0.92,
  z: 0.04,
  pitch: 0,
  /** Positive turns it towards the middle. */
  yaw: 0,
  /** Positive turns the palm down. */
  roll: 0,
  /** How far what it holds is tipped from the thumb's side towards the fingers. */
  slant: 0,
  /** How far the elbow is lifted from the side. */
  elbow: 17,
  fist: 0.3,
};
export type Hold = typeof HANGING;

export interface GestureKeys {
  seconds: number;
  body?: Key<Stance>[];
  /** A hand with no keys swings as the body's keys say. */
  left?: Key<Hold>[];
  right?: Key<Hold>[];
}

/** Degrees of the knuckles and of the middle joints in a fist. */
const FIST = [68, 92];

export function stance(changes: Partial<Stance>): Stance {
  return { ...STANDING, ...changes };
}

function closeHand(rig: Rig, pose: Pose, arm: LimbBones, fist: number): void {
  const tips = rig.bones.findIndex((bone) => bone.parent === arm.digits);
  for (const [joint, bone] of [arm.digits, tips].entries()) {
    rotationOf(0, 0, -arm.side * toRadians(FIST[joint] * fist), pose.turns[bone]);
  }
}

/** Everything but the legs. */
export function poseTrunk(rig: Rig, now: Stance): Pose {
  const pose = createPose(rig.bones.length);
  pose.shift.set(now.sway, now.lift, now.surge);
  pose.breath = now.breath;
  turnBone(pose, 0, toRadians(now.pitch), toRadians(now.yaw), toRadians(now.roll));
  bendChain(pose, rig.back, toRadians(now.back), toRadians(now.backYaw));
  turnBone(pose, rig.back[0], 0, 0, toRadians(-now.roll * 1.3));
  bendChain(pose, [...rig.neck, rig.head], toRadians(now.head), toRadians(now.headYaw));
  for (const bone of rig.tail) turnBone(pose, bone, -toRadians(now.hair), 0, toRadians(now.hairYaw));
  for (const arm of rig.arms) {
    const side = arm.side > 0 ? 'left' : 'right';
    const elbow = now[`${side}Elbow`];
    // A bent arm turns inwards, across the chest.
    turnBone(pose, arm.upper, 0, toRadians(-arm.side * elbow * 0.2));
    turnBone(pose, arm.upper, 0, 0, toRadians(arm.side * now[`${side}Out`]));
    turnBone(pose, arm.upper, toRadians(now[`${side}Arm`]));
    turnBone(pose, arm.lower, toRadians(elbow));
    closeHand(rig, pose, arm, now[`${side}Fist`]);
  }
  return pose;
}

export function poseStance(rig: Rig, now: Stance): Pose {
  const pose = poseTrunk(rig, now);
  const footings = (['left', 'right'] as const).map((side) => ({
    ...PLANTED,
    forward: now[`${side}Step`],
    lift: now[`${side}Lift`],
    pitch: -now[`${side}Heel`],
    toePitch: now[`${side}Lift`] > 0.05 ? -now[`${side}Heel`] : 0,
    out: now.straddle,
  }));
  plantFeet(rig, pose, footings);
  return pose;
}

export function placeHand(rig: Rig, pose: Pose, side: 'left' | 'right', hold: Hold): Pose {
  const arm = rig.arms[side === 'left' ? 0 : 1];
  // Starting with the elbow out and back keeps it there.
  rotationOf(0, -0.35 * arm.side, toRadians(hold.elbow) * arm.side, pose.turns[arm.upper]);
  solvePose(rig, pose);
  reachFor(rig, pose, arm, new Vector3(hold.x * arm.side, hold.y, hold.z));
  const facing = rotationOf(
    toRadians(hold.pitch + hold.slant),
    toRadians(-hold.yaw * arm.side),
    0,
    new Quaternion(),
  );
  const twist = rotationOf(0, toRadians(-hold.roll * arm.side), 0, new Quaternion());
  faceBone(rig, pose, arm.end, facing.multiply(twist));
  closeHand(rig, pose, arm, hold.fist);
  if (side === 'right') rotationOf(-toRadians(hold.slant), 0, 0, pose.turns[rig.grip]);
  return pose;
}

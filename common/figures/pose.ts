import { Euler, Quaternion, Vector3 } from 'three';
import { lerp } from '../math/scalar.ts';
import { NO_BONE, type Rig } from './rig.ts';

export interface Pose {
  /** How far the root is from its place at rest. */
  shift: Vector3;
  /** How much wider than at rest the ribs are, as a share. */
  breath: number;
  /** Each bone's rotation within its parent. */
  turns: Quaternion[];
  /** Each bone's rotation and start within the figure, as `solvePose` last found them. */
  facings: Quaternion[];
  joints: Vector3[];
}

const angles = new Euler();
const reach = new Vector3();
const extra = new Quaternion();

export function createPose(boneCount: number): Pose {
  const each = <Item>(make: () => Item): Item[] => Array.from({ length: boneCount }, make);
  return {
    shift: new Vector3(),
    breath: 0,
    turns: each(() => new Quaternion()),
    facings: each(() => new Quaternion()),
    joints: each(() => new Vector3()),
  };
}

export function solvePose({ bones, offsets }: Rig, { shift, turns, facings, joints }: Pose): void {
  facings[0].copy(turns[0]);
  joints[0].addVectors(offsets[0], shift);
  for (let bone = 1; bone < bones.length; bone++) {
    const { parent } = bones[bone];
    facings[bone].multiplyQuaternions(facings[parent], turns[bone]);
    // Not `copy` and `add`, which meet so many kinds of point that they box what they read.
    const { x, y, z } = offsets[bone];
    joints[bone].addVectors(joints[parent], reach.set(x, y, z).applyQuaternion(facings[parent]));
  }
}

/** In radians. Positive pitch lifts a bone's front, yaw turns it left, and roll lifts its left side. */
export function rotationOf(pitch: number, yaw: number, roll: number, out: Quaternion): Quaternion {
  return out.setFromEuler(angles.set(-pitch, yaw, roll, 'YXZ'));
}

export function turnBone(pose: Pose, bone: number, pitch: number, yaw = 0, roll = 0): void {
  if (bone !== NO_BONE) pose.turns[bone].premultiply(rotationOf(pitch, yaw, roll, extra));
}

/** Shares a turn among the bones of a chain. */
export function bendChain(pose: Pose, chain: readonly number[], pitch: number, yaw = 0): void {
  for (const bone of chain) turnBone(pose, bone, pitch / chain.length, yaw / chain.length);
}

/** Gives a bone a rotation within the figure, whatever its parent's. The parent has to be solved. */
export function faceBone(rig: Rig, pose: Pose, bone: number, facing: Quaternion): void {
  pose.turns[bone].copy(pose.facings[rig.bones[bone].parent]).invert().multiply(facing);
  pose.facings[bone].copy(facing);
}

export function blendBones(pose: Pose, towards: Pose, bones: readonly number[], amount: number): void {
  for (const bone of bones) pose.turns[bone].slerp(towards.turns[bone], amount);
}

export function blendPose(pose: Pose, towards: Pose, amount: number): void {
  pose.shift.lerp(towards.shift, amount);
  pose.breath = lerp(pose.breath, towards.breath, amount);
  for (let bone = 0; bone < pose.turns.length; bone++) pose.turns[bone].slerp(towards.turns[bone], amount);
}

export function copyPose(pose: Pose, from: Pose): void {
  blendPose(pose, from, 1);
}

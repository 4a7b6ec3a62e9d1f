import { Quaternion, Vector3 } from 'three';
import { faceBone, type Pose, rotationOf, solvePose } from '#common/figures/pose.ts';
import { reachFor } from '#common/figures/reach.ts';
import { type LimbBones, NO_BONE, type Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';

/** A foot with no toes rolls about its front edge, which is this far ahead for each metre of ankle height. */
const PAD_LENGTH = 0.8;

/** Where the ball of a foot is, in metres from its place at rest, and how the foot is tipped, in degrees. */
export interface Footing {
  forward: number;
  lift: number;
  /** Away from the middle. */
  out: number;
  /** Negative lifts the heel. */
  pitch: number;
  toePitch: number;
}

export const PLANTED: Footing = { forward: 0, lift: 0, out: 0, pitch: 0, toePitch: 0 };

/** The point, at rest, that stays still while the foot is down. */
export function ballOf(rig: Rig, leg: LimbBones): Vector3 {
  if (leg.digits !== NO_BONE) return rig.rest[leg.digits].clone();
  const ankle = rig.rest[leg.end];
  return new Vector3(ankle.x, 0, ankle.z + ankle.y * PAD_LENGTH);
}

/** Puts each foot where it belongs, and returns the metres by which each falls short. */
export function plantFeet(rig: Rig, pose: Pose, footings: readonly Footing[]): number[] {
  solvePose(rig, pose);
  const targets = rig.legs.map((leg, index) => {
    const { forward, lift, out, pitch, toePitch } = footings[index];
    const ball = ballOf(rig, leg);
    const tipped = rotationOf(toRadians(pitch), 0, 0, new Quaternion());
    const ankle = rig.rest[leg.end].clone().sub(ball).applyQuaternion(tipped).add(ball);
    ankle.add(new Vector3(out * leg.side, lift, forward));
    reachFor(rig, pose, leg, ankle);
    faceBone(rig, pose, leg.end, tipped);
    if (leg.digits !== NO_BONE)
      faceBone(rig, pose, leg.digits, rotationOf(toRadians(toePitch), 0, 0, tipped));
    return ankle;
  });
  solvePose(rig, pose);
  return rig.legs.map((leg, index) => pose.joints[leg.end].distanceTo(targets[index]));
}

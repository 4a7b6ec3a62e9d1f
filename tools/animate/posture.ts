import { createPose, bendChain, type Pose, turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import type { BeastMotion } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { type Footing, PLANTED, plantFeet } from './feet.ts';
import type { Body } from './grounding.ts';
import { foldWings } from './wings.ts';

/** How a beast holds itself, whatever its rig. Lengths are shares of its hips' height; angles are degrees. */
export const AT_EASE = {
  lift: 0,
  surge: 0,
  sway: 0,
  pitch: 0,
  yaw: 0,
  roll: 0,
  /** Turns the whole beast, feet and all. */
  spin: 0,
  backYaw: 0,
  neck: 0,
  neckYaw: 0,
  head: 0,
  headYaw: 0,
  headRoll: 0,
  /** As a share of its gape. */
  jaw: 0,
  /** Positive lifts the tail, and positive `tailYaw` swings it to the right. */
  tail: 0,
  tailYaw: 0,
  /** Swings a biped's arms forwards and out. */
  arms: 0,
  breath: 0,
  leftStep: 0,
  leftLift: 0,
  /** Degrees that the left foot's claws are raised. */
  kick: 0,
  rightStep: 0,
  rightLift: 0,
  /** A quadruped's hands. */
  foreLift: 0,
};
export type Posture = typeof AT_EASE;
export type Behaviour = (seconds: number) => Posture;

export interface Beast extends Body {
  motion: BeastMotion;
  /** Of its hips, in metres. */
  height: number;
}

/** Seconds by which the tip of the tail trails its root, from the lightest beast to the heaviest. */
const TAIL_LAG = [0.12, 0.42];
/** Degrees that a lifted foot hangs for each hip height of lift, and at most. */
const HANG = { rate: 220, most: 45 };

export function posture(changes: Partial<Posture>): Posture {
  return { ...AT_EASE, ...changes };
}

function poseTail({ tail }: Rig, pose: Pose, lag: number, behaviour: Behaviour, seconds: number): void {
  for (const [index, bone] of tail.entries()) {
    const earlier = behaviour(seconds - (lag * (index + 1)) / tail.length);
    turnBone(pose, bone, -toRadians(earlier.tail) / tail.length, toRadians(earlier.tailYaw) / tail.length);
  }
}

/** Everything but the legs. */
export function poseBody({ rig, motion, height }: Beast, behaviour: Behaviour, seconds: number): Pose {
  const now = behaviour(seconds);
  const pose = createPose(rig.bones.length);
  pose.shift.set(now.sway, now.lift, now.surge).multiplyScalar(height);
  pose.breath = now.breath;
  const { rear = 0 } = motion;
  turnBone(pose, 0, toRadians(now.pitch + rear), toRadians(now.yaw), toRadians(now.roll));
  bendChain(pose, rig.back, 0, toRadians(now.backYaw));
  bendChain(pose, rig.neck, toRadians(now.neck), toRadians(now.neckYaw));
  turnBone(pose, rig.head, toRadians(now.head - rear * 1.4), toRadians(now.headYaw), toRadians(now.headRoll));
  turnBone(pose, rig.jaw, -toRadians(now.jaw * motion.gape));
  poseTail(rig, pose, lerp(TAIL_LAG[0], TAIL_LAG[1], motion.heft), behaviour, seconds);
  for (const arm of rig.arms) {
    turnBone(pose, arm.upper, toRadians(now.arms), 0, toRadians(Math.max(0, now.arms) * 0.6 * arm.side));
    turnBone(pose, arm.lower, toRadians(-now.arms * 0.5));
  }
  foldWings(rig, pose, toRadians(rear), smoothstep(12, 60, now.arms));
  return pose;
}

function footing(forward: number, lift: number, height: number, kick = 0): Footing {
  const pitch = kick - Math.min(HANG.most, lift * HANG.rate);
  return { ...PLANTED, forward: forward * height, lift: lift * height, pitch, toePitch: pitch };
}

export function poseStanding(beast: Beast, behaviour: Behaviour, seconds: number): Pose {
  const { leftStep, leftLift, kick, rightStep, rightLift, foreLift, spin } = behaviour(seconds);
  const pose = poseBody(beast, behaviour, seconds);
  plantFeet(beast.rig, pose, [
    footing(leftStep, leftLift, beast.height, kick),
    footing(rightStep, rightLift, beast.height),
    footing(0, foreLift, beast.height),
    footing(0, foreLift * 0.85, beast.height),
  ]);
  turnBone(pose, 0, 0, toRadians(spin));
  return pose;
}

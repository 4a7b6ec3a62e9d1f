import { type Pose, turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { lerp } from '#common/math/scalar.ts';

/** Degrees that each of a wing's three bones is raised, and swept back. */
export interface WingShape {
  raise: readonly [number, number, number];
  sweep: readonly [number, number, number];
}

/** The wrist is on the ground, and the long finger is swung back in the plane of the wing, which furls it. */
const FOLDED: WingShape = { raise: [-14, -66, -6], sweep: [8, -8, 134] };
const DISPLAYED: WingShape = { raise: [32, -18, -12], sweep: [-6, -6, 16] };

export function shapeWings(rig: Rig, pose: Pose, { raise, sweep }: WingShape): void {
  for (const { side, upper, lower, end } of rig.wings) {
    for (const [joint, bone] of [upper, lower, end].entries()) {
      turnBone(pose, bone, 0, side * toRadians(sweep[joint]));
      turnBone(pose, bone, 0, 0, side * toRadians(raise[joint]));
    }
  }
}

/** For standing with the body tipped up by `rear` radians. At an `openness` of 1 they are spread in display. */
export function foldWings(rig: Rig, pose: Pose, rear: number, openness: number): void {
  const between = (field: keyof WingShape): WingShape['raise'] => {
    const at = (joint: number): number => lerp(FOLDED[field][joint], DISPLAYED[field][joint], openness);
    return [at(0), at(1), at(2)];
  };
  shapeWings(rig, pose, { raise: between('raise'), sweep: between('sweep') });
  for (const wing of rig.wings) turnBone(pose, wing.upper, -rear * (1 - openness));
}

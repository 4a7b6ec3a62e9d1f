import { Quaternion, Vector3 } from 'three';
import { faceBone, type Pose, solvePose } from '#common/figures/pose.ts';
import { branchOf, type Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import type { Model } from '../sculpt/model.ts';

const UP = new Vector3(0, 1, 0);
const SEARCH_STEPS = 10;

/** A rig with the points of its skin that each bone chiefly carries, from where that bone starts. */
export interface Body {
  rig: Rig;
  skin: Vector3[][];
}

export function createBody(rig: Rig, model: Model): Body {
  const skin = rig.bones.map((): Vector3[] => []);
  for (const { at, weights, finish } of model.vertices) {
    const [bone] = weights[0];
    // Spikes on the trunk dig in, rather than prop it up.
    if (finish === 'horn' && (bone === 0 || rig.back.includes(bone))) continue;
    skin[bone].push(new Vector3(...at).sub(rig.rest[bone]));
  }
  return { rig, skin };
}

function pointsOf({ rig, skin }: Body, pose: Pose, bones: readonly number[]): Vector3[] {
  solvePose(rig, pose);
  return bones.flatMap((bone) =>
    skin[bone].map((point) => point.clone().applyQuaternion(pose.facings[bone]).add(pose.joints[bone])),
  );
}

export function lowestOf(body: Body, pose: Pose, bones: readonly number[]): number {
  return Math.min(...pointsOf(body, pose, bones).map((point) => point.y));
}

/** The value from `low` to `high` at which a rising function is nearest to 0. */
export function findZero(low: number, high: number, rising: (value: number) => number): number {
  let below = low;
  let above = high;
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (below + above) / 2;
    if (rising(middle) < 0) below = middle;
    else above = middle;
  }
  return (below + above) / 2;
}

/** Lets each bone in turn sag or rise, by up to `degrees`, until what hangs from it rests on the ground. */
export function settle(
  body: Body,
  pose: Pose,
  chain: readonly number[],
  degrees: number,
  touching = (branch: number[]) => branch,
): void {
  const { rig } = body;
  for (const bone of chain) {
    const branch = touching(branchOf(rig, bone));
    const outwards = new Vector3();
    for (const point of pointsOf(body, pose, branch)) outwards.add(point).sub(pose.joints[bone]);
    const axis = outwards.cross(UP).normalize();
    const start = pose.facings[bone].clone();
    const heightAfter = (angle: number): number => {
      faceBone(rig, pose, bone, new Quaternion().setFromAxisAngle(axis, angle).multiply(start));
      return lowestOf(body, pose, branch);
    };
    heightAfter(findZero(-toRadians(degrees), toRadians(degrees), heightAfter));
  }
}

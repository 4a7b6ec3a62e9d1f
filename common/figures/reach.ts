import { Quaternion, Vector3 } from 'three';
import { length2 } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import { faceBone, type Pose } from './pose.ts';
import type { LimbBones, Rig } from './rig.ts';

const HINGE = new Vector3(1, 0, 0);
/** The cosines of the least and the most that a knee or an elbow bends. */
const STRAIGHTEST = 0.998;
const MOST_FOLDED = -0.94;

const wanted = new Vector3();
const current = new Vector3();
const swing = new Quaternion();
const facing = new Quaternion();

/**
 * Bends a limb of a solved pose so that its foot or hand starts at `target`, or as near as it can reach.
 * The knee or elbow keeps pointing the way that it did. The foot or hand itself is left for the caller to face.
 */
export function reachFor(rig: Rig, pose: Pose, limb: LimbBones, target: Vector3): void {
  const upper = rig.offsets[limb.lower];
  const lower = rig.offsets[limb.end];
  wanted.subVectors(target, pose.joints[limb.upper]);

  // The hinge turns about x, so the law of cosines applies to the y and z parts of the two bones alone.
  const restBend = Math.atan2(upper.y * lower.z - upper.z * lower.y, upper.y * lower.y + upper.z * lower.z);
  const product = (wanted.lengthSq() - upper.lengthSq() - lower.lengthSq()) / 2 - upper.x * lower.x;
  const cosine = product / (length2(upper.y, upper.z) * length2(lower.y, lower.z));
  const bend = Math.sign(restBend) * Math.acos(clamp(cosine, MOST_FOLDED, STRAIGHTEST));
  const hinge = pose.turns[limb.lower].setFromAxisAngle(HINGE, bend - restBend);

  current.copy(lower).applyQuaternion(hinge).add(upper).applyQuaternion(pose.facings[limb.upper]);
  swing.setFromUnitVectors(current.normalize(), wanted.normalize());
  faceBone(rig, pose, limb.upper, facing.multiplyQuaternions(swing, pose.facings[limb.upper]));
  pose.facings[limb.lower].multiplyQuaternions(facing, hinge);
}

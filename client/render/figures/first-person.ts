import { type Camera, Quaternion, Vector3 } from 'three';
import { sampleClip } from '#common/figures/clips.ts';
import { blendBones, blendPose, createPose, type Pose, solvePose } from '#common/figures/pose.ts';
import { FLOATS_PER_BONE, writeBoneMatrices } from '#common/figures/skinning.ts';
import { TAU } from '#common/math/scalar.ts';
import { GESTURES } from '#common/rules/gesture.ts';
import { MAX_BONES } from '#common/space/figure.ts';
import { gestureWeight, LEFT_HANDED } from './gestures.ts';
import type { Track } from './track.ts';

/** Where the `view-` clips take the eyes to be. */
const EYES = new Vector3(0, 1.65, 0);
/** Metres that the trunk is moved back, so that looking down shows legs rather than the inside of a chest. */
const TRUNK_SETBACK = 0.2;
/** Metres that the hands sway with each stride. */
const BOB = { across: 0.012, up: 0.009 };
const HALF_TURN = new Quaternion(0, 1, 0, 0);
const HOLD_CLIPS = { pole: 'view-pole', thing: 'view-thing', tool: 'view-tool', bow: 'view-bow' };
const GESTURE_CLIPS = new Map(GESTURES.map((name) => [name, `view-${name}`]));

const arms = createPose(MAX_BONES);
const overlay = createPose(MAX_BONES);
const toFigure = new Quaternion();
const view = new Quaternion();
const eyes = new Vector3();
const bob = new Vector3();

function poseArms(track: Track): void {
  const { pose, kit } = track;
  const empty = kit.clips.get('view-empty')?.[0] ?? track.clip;
  sampleClip(empty, 0, arms);
  sampleClip(kit.clips.get(HOLD_CLIPS[track.carried])?.[0] ?? empty, 0, overlay);
  blendPose(arms, overlay, track.carry);
  const clip = pose.gesture && kit.clips.get(GESTURE_CLIPS.get(pose.gesture) ?? '')?.[0];
  if (clip) {
    const weight = gestureWeight(clip, pose.gesture, pose.gestureSeconds);
    sampleClip(clip, pose.gestureSeconds / clip.seconds, overlay);
    blendBones(arms, overlay, LEFT_HANDED.has(pose.gesture) ? kit.masks.leftArm : kit.masks.arms, weight);
    arms.shift.lerp(overlay.shift, weight);
  }
  solvePose(kit.rig, arms);
}

/** Rebuilds a solved pose as its owner sees it: the trunk set back, and the arms hung from the camera. */
export function poseOwnView(track: Track, camera: Camera, body: Pose): void {
  const { pose, kit } = track;
  poseArms(track);
  toFigure.copy(track.facing).invert();
  view.multiplyQuaternions(toFigure, camera.quaternion).multiply(HALF_TURN);
  eyes.copy(camera.position).sub(pose).applyQuaternion(toFigure).divideScalar(pose.scale);
  const swing = track.strides * TAU;
  bob.set(Math.sin(swing) * BOB.across, Math.cos(2 * swing) * BOB.up, 0).multiplyScalar(1 - track.stillness);

  // A leaning trunk goes back by as much as its head has come forward.
  const setback = TRUNK_SETBACK + Math.max(0, (body.joints.at(kit.rig.head)?.z ?? 0) - eyes.z);
  for (const joint of body.joints) joint.z -= setback;
  for (const bone of kit.masks.arms) {
    body.facings[bone].multiplyQuaternions(view, arms.facings[bone]);
    body.joints[bone].subVectors(arms.joints[bone], EYES).add(bob).applyQuaternion(view).add(eyes);
  }
}

/** Writes a pose's matrices with the head shrunk to a point inside the chest. */
export function writeHeadless({ kit }: Track, body: Pose, out: Float32Array, start: number): void {
  writeBoneMatrices(kit.rig, body, out, start);
  const { x, y, z } = body.joints[kit.rig.back[kit.rig.back.length - 1]];
  for (const bone of kit.masks.head) {
    const at = start + bone * FLOATS_PER_BONE;
    out.fill(0, at, at + FLOATS_PER_BONE);
    out[at + 3] = x;
    out[at + 7] = y;
    out[at + 11] = z;
  }
}

import { Quaternion } from 'three';
import { sampleClip } from '#common/figures/clips.ts';
import {
  bendChain,
  blendBones,
  createPose,
  faceBone,
  type Pose,
  rotationOf,
  solvePose,
  turnBone,
} from '#common/figures/pose.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { type Gesture, isHeldGesture } from '#common/rules/gesture.ts';
import { MAX_BONES } from '#common/space/figure.ts';
import type { BakedClip } from './bone-texture.ts';
import type { Track } from './track.ts';

/** A gesture takes over in the first of these seconds, and lets go in the last. */
const GESTURE_FADE = { in: 0.06, out: 0.14 };
/** These leave the right arm to whatever it carries. */
export const LEFT_HANDED: ReadonlySet<Gesture | null> = new Set([
  'wave',
  'beckon',
  'point',
  'gather',
  'flinch',
]);
const AIMED: ReadonlySet<Gesture | null> = new Set([
  'point',
  'thrust',
  'punch',
  'swing',
  'draw',
  'loose',
  'aim',
  'throw',
]);
/** In these the arm is busy, and only the fingers keep their hold. */
const BOTH_ARMS_BUSY = new Set(['swim', 'climb', 'dead']);
/** How much of a carrying arm's swing is stilled. */
const CARRY_FIRMNESS = 0.72;
/** The shares of the gaze's pitch that the head and the back take. */
const GAZE = { head: 0.55, back: 0.45 };
/** How much of a gait's lean and sway the back sheds in order to aim. */
const AIMING_POISE = 0.7;

const overlay = createPose(MAX_BONES);
const facing = new Quaternion();
const aim = new Quaternion();

/** A held gesture never fades, and neither does its release where the two meet. */
export function gestureWeight(clip: BakedClip, name: Gesture | null, seconds: number): number {
  const arrival = name === 'loose' || name === 'throw' ? 1 : smoothstep(0, GESTURE_FADE.in, seconds);
  const departure = isHeldGesture(name)
    ? 1
    : smoothstep(clip.seconds, clip.seconds - GESTURE_FADE.out, seconds);
  return arrival * departure;
}

/** Points a bone as the overlay does, raised by `pitch`, however the bones before it are bent. */
function steady({ kit }: Track, body: Pose, bone: number, pitch: number, amount: number): void {
  solvePose(kit.rig, overlay);
  solvePose(kit.rig, body);
  rotationOf(pitch, 0, 0, aim).multiply(overlay.facings[bone]);
  faceBone(kit.rig, body, bone, facing.copy(body.facings[bone]).slerp(aim, amount));
}

function carry(track: Track, body: Pose): void {
  const { masks, clips } = track.kit;
  const clip = clips.get(track.carried)?.[0];
  if (!clip || track.carry < 0.01) return;
  sampleClip(clip, 0, overlay);
  blendBones(body, overlay, masks.rightFingers, track.carry);
  const isBusy = Number(BOTH_ARMS_BUSY.has(track.clip.shows));
  const wasBusy = Number(BOTH_ARMS_BUSY.has(track.fromClip.shows));
  const amount = track.carry * (1 - isBusy * (1 - track.fade) - wasBusy * track.fade);
  blendBones(body, overlay, masks.rightArm, amount);
  steady(track, body, track.kit.rig.arms[1].upper, 0, amount * CARRY_FIRMNESS);
}

function gesture(track: Track, body: Pose): void {
  const { pose, kit } = track;
  const clip = pose.gesture && kit.clips.get(pose.gesture)?.[0];
  if (!clip) return;
  const weight = gestureWeight(clip, pose.gesture, pose.gestureSeconds);
  sampleClip(clip, pose.gestureSeconds / clip.seconds, overlay);
  blendBones(body, overlay, kit.masks.upper, weight);
  // Someone who stands still puts their legs into it, and a roll takes the whole body.
  const legs = weight * (pose.gesture === 'dodge' ? 1 : track.stillness);
  blendBones(body, overlay, kit.masks.lower, legs);
  body.shift.lerp(overlay.shift, legs);
  if (!AIMED.has(pose.gesture)) return;
  steady(track, body, kit.rig.back[0], pose.pitch * GAZE.back, weight * AIMING_POISE);
  for (const arm of kit.rig.arms) steady(track, body, arm.upper, pose.pitch, weight);
}

/** Lays a person's gaze, load and gesture over their gait. */
export function poseUpperBody(track: Track, body: Pose): void {
  const { pose, kit, sidestep } = track;
  turnBone(body, 0, 0, sidestep);
  bendChain(body, kit.rig.back, 0, -sidestep);
  if (LEFT_HANDED.has(pose.gesture)) {
    gesture(track, body);
    carry(track, body);
  } else {
    carry(track, body);
    gesture(track, body);
  }
  if (pose.activity !== 'dead') turnBone(body, kit.rig.head, pose.pitch * GAZE.head);
}

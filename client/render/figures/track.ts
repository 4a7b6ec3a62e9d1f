import { Quaternion, Vector3 } from 'three';
import { wrapAngle, yawTowards } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { createAngle, solveAngle } from '#common/math/quick-trig.ts';
import { hashUnit } from '#common/math/random.ts';
import { clamp, damp, lerp } from '#common/math/scalar.ts';
import type { BakedClip } from './bone-texture.ts';
import { chooseClip, showOf } from './choose-clip.ts';
import { type Candidate, NOT_DRAWN } from './detail.ts';
import { copyFigurePose, createFigurePose, type FigurePose, type Load } from './figure-pose.ts';
import type { Ground } from './footing.ts';
import type { Kit } from './kit.ts';

/** In place of a row: the figure is drawn from its baked clips. */
export const NOT_LIVE = -1;
/** Turning on the spot shuffles the feet as a walk of this many hip heights a radian would. */
const TURNING_RADIUS = 0.3;
/** A person who moves further than this from where they face, in radians, is backing away. */
const BACKING_ANGLE = 1.9;
const WIDEST_SIDESTEP = 1.15;
const FADE_SECONDS: Partial<Record<string, number>> = {
  attack: 0.12,
  flinch: 0.06,
  jump: 0.12,
  dead: 0.15,
  graze: 0.7,
  drink: 0.9,
  glide: 0.7,
  hover: 0.35,
  sleep: 1.4,
};
const USUAL_FADE_SECONDS = 0.22;
/** Steps are reported for figures of at least this size: radius over distance. */
const AUDIBLE_SIZE = 0.04;
/** Rates of easing, per second. */
const EASING = { turn: 5, climb: 3, sidestep: 12, carry: 14, stillness: 12 };

const facing = createAngle();

/** What the layer remembers about one figure from frame to frame. */
export interface Track extends Candidate {
  kit: Kit;
  pose: FigurePose;
  /** The last frame in which it was placed. */
  frame: number;
  /** Both from 0 to 1, by id. */
  seed: number;
  tint: number;
  clip: BakedClip;
  phase: number;
  /** The clip that is fading out. `fade` is the share of the pose that it still has. */
  fromClip: BakedClip;
  fromPhase: number;
  fade: number;
  fadeSeconds: number;
  /** Strides taken, shared by all gaits so that changing gait keeps the step. */
  strides: number;
  /** It starts from a different value for each id. */
  ageSeconds: number;
  /** Radians and metres a second, eased. */
  turnRate: number;
  climbRate: number;
  /** Radians between where a person faces and where their legs go, eased. */
  sidestep: number;
  /** These ease between 0 and 1. */
  stillness: number;
  carry: number;
  carried: Load;
  /** Eased too, but only while it is posed live: where its head has turned, and how far its feet follow the land. */
  glance: number;
  grounded: number;
  /** Its pitch and roll with the land or its path, as last measured. */
  tilt: Quaternion;
  facing: Quaternion;
  /** Its rows of the live bone texture in this frame. They differ only in first person. */
  pictureRow: number;
  shadowRow: number;
  /** Of a person's right hand, within the figure. */
  gripAt: Vector3;
  gripFacing: Quaternion;
  /** Of their left wrist. */
  offHandAt: Vector3;
  offHandFacing: Quaternion;
}

/** The kit's clips have to have arrived. */
export function createTrack(kit: Kit, pose: FigurePose, land: Ground): Track {
  const clip = chooseClip(kit, showOf(kit, pose, land, 0, 0), pose.speed / pose.scale);
  const seed = hashUnit(pose.id, 0);
  return {
    kit,
    pose: copyFigurePose(pose, createFigurePose()),
    frame: -1,
    seed,
    tint: hashUnit(pose.id, 2),
    clip,
    phase: 0,
    fromClip: clip,
    fromPhase: 0,
    fade: 0,
    fadeSeconds: USUAL_FADE_SECONDS,
    strides: seed,
    ageSeconds: seed * 60,
    turnRate: 0,
    climbRate: 0,
    sidestep: 0,
    stillness: 1,
    carry: pose.carrying ? 1 : 0,
    carried: pose.carrying ?? 'pole',
    glance: 0,
    grounded: 1,
    tilt: new Quaternion(),
    facing: new Quaternion(),
    pictureRow: NOT_LIVE,
    shadowRow: NOT_LIVE,
    gripAt: new Vector3(),
    gripFacing: new Quaternion(),
    offHandAt: new Vector3(),
    offHandFacing: new Quaternion(),
    size: 0,
    isInView: false,
    isCasting: false,
    level: NOT_DRAWN,
    shadowLevel: NOT_DRAWN,
  };
}

function startClip(track: Track, clip: BakedClip): void {
  const leaving = FADE_SECONDS[track.clip.shows] ?? 0;
  const entering = FADE_SECONDS[clip.shows] ?? Math.max(USUAL_FADE_SECONDS, leaving / 2);
  // The big take longer to shift their weight.
  track.fadeSeconds = entering * clamp(Math.sqrt(track.kit.rig.rest[0].y), 0.7, 2);
  // A clip that had barely begun is dropped, and the fade carries on.
  if (track.fade < 0.5) {
    track.fromClip = track.clip;
    track.fromPhase = track.phase;
    track.fade = 1;
  }
  track.clip = clip;
}

/** Metres that the feet have to cover between two poses: negative when backing away or climbing down. */
function advanceFeet(track: Track, next: FigurePose, seconds: number): number {
  const { pose, kit } = track;
  if (next.activity === 'climb') return next.y - pose.y;
  const dx = next.x - pose.x;
  const dz = next.z - pose.z;
  const metres = length2(dx, dz);
  if (!kit.isPerson) {
    const turning =
      Math.abs(wrapAngle(next.yaw - pose.yaw)) * TURNING_RADIUS * kit.rig.rest[0].y * next.scale;
    if (turning >= metres) return turning;
    facing.radians = next.yaw;
    solveAngle(facing);
    return dx * facing.sine + dz * facing.cosine > 0 ? -metres : metres;
  }
  const heading = metres > 0 && track.clip.stride > 0 ? wrapAngle(yawTowards(dx, dz) - next.yaw) : 0;
  const isBacking = Math.abs(heading) > BACKING_ANGLE;
  const sidestep = clamp(
    isBacking ? wrapAngle(heading + Math.PI) : heading,
    -WIDEST_SIDESTEP,
    WIDEST_SIDESTEP,
  );
  track.sidestep = damp(track.sidestep, sidestep, EASING.sidestep, seconds);
  return isBacking ? -metres : metres;
}

function countFootfalls({ footfalls }: BakedClip, strides: number): number {
  let count = 0;
  for (const footfall of footfalls) count += Math.floor(strides - footfall);
  return count;
}

function easeHands(track: Track, { carrying }: FigurePose, seconds: number): void {
  track.stillness = damp(track.stillness, track.clip.shows === 'idle' ? 1 : 0, EASING.stillness, seconds);
  track.carry = damp(track.carry, carrying ? 1 : 0, EASING.carry, seconds);
  track.carried = carrying ?? track.carried;
}

/** Moves a track on to its next pose, `seconds` later. Returns whether a foot landed within earshot. */
export function advanceTrack(track: Track, next: FigurePose, land: Ground, seconds: number): boolean {
  const { kit, pose, strides } = track;
  const turnRate = seconds > 0 ? wrapAngle(next.yaw - pose.yaw) / seconds : 0;
  track.turnRate = damp(track.turnRate, turnRate, EASING.turn, seconds);
  const shuffle = kit.isPerson ? 0 : Math.abs(track.turnRate) * TURNING_RADIUS * kit.rig.rest[0].y;
  if (kit.rig.wings.length > 0 || kit.rig.legs.length === 0) {
    const climbRate = seconds > 0 ? (next.y - pose.y) / seconds : 0;
    track.climbRate = damp(track.climbRate, climbRate, EASING.climb, seconds);
  }
  track.ageSeconds += seconds;
  const shows = showOf(kit, next, land, track.climbRate, track.ageSeconds);
  const clip = chooseClip(kit, shows, Math.max(next.speed / next.scale, shuffle), track.clip);
  if (clip !== track.clip) startClip(track, clip);

  const metres = advanceFeet(track, next, seconds) / next.scale;
  if (clip.stride > 0) {
    track.strides += metres / clip.stride;
    track.phase = track.strides;
    if (track.fromClip.stride > 0) track.fromPhase = track.strides;
  } else if (clip.loops) {
    // No two animals breathe or graze in step.
    track.phase += (seconds / clip.seconds) * lerp(0.88, 1.12, track.seed);
    if (track.frame < 0) track.phase = hashUnit(next.id, 1);
  } else {
    track.phase = next.activitySeconds / clip.seconds;
  }
  track.fade = Math.max(0, track.fade - seconds / track.fadeSeconds);
  if (kit.isPerson) easeHands(track, next, seconds);
  copyFigurePose(next, pose);
  return track.size > AUDIBLE_SIZE && countFootfalls(clip, track.strides) !== countFootfalls(clip, strides);
}

import { sampleClip } from '#common/figures/clips.ts';
import { bendChain, blendPose, createPose, type Pose, solvePose, turnBone } from '#common/figures/pose.ts';
import { turnToFace, wrapAngle } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { clamp, damp, smoothstep } from '#common/math/scalar.ts';
import { MAX_BONES } from '#common/space/figure.ts';
import { type Ground, standOnLand } from './footing.ts';
import { poseUpperBody } from './gestures.ts';
import type { Track } from './track.ts';

/** A creature watches a person within this many metres, and this many more for each metre of its radius. */
const NOTICE_METRES = { least: 9, perRadius: 3 };
/** In radians: it loses interest in what is further round than `field`, and turns its head up to `widest`. */
const GLANCE = { field: 2.1, widest: 1.1, rate: 3.5, byNeck: 0.65 };
const WATCHFUL = new Set(['idle', 'alert', 'call']);
const OBLIVIOUS = new Set(['attack', 'sleep', 'dead']);
/** Radians that the body curves for each radian a second of turning, and at most. */
const CURVE = { perTurn: 0.3, most: 0.5 };
/** Radians that a runner leans into a turn for each metre a second squared, and at most. */
const BANK = { perPull: 0.018, most: 0.2 };

const fading = createPose(MAX_BONES);

/** What a live pose reacts to. */
export interface Surroundings {
  land: Ground;
  people: readonly Track[];
  /** Since the last frame. */
  seconds: number;
}

function bearingOfInterest({ pose, kit, clip }: Track, people: readonly Track[]): number {
  if (pose.gaze !== null && !OBLIVIOUS.has(clip.shows))
    return clamp(wrapAngle(pose.gaze - pose.yaw), -GLANCE.widest, GLANCE.widest);
  if (!WATCHFUL.has(clip.shows)) return 0;
  let nearest = NOTICE_METRES.least + NOTICE_METRES.perRadius * kit.spec.bounds.radius;
  let bearing = 0;
  for (const { pose: person } of people) {
    const metres = groundDistance(person, pose);
    const angle = turnToFace(pose, pose.yaw, person);
    if (metres > nearest || Math.abs(angle) > GLANCE.field) continue;
    nearest = metres;
    bearing = clamp(angle, -GLANCE.widest, GLANCE.widest);
  }
  return bearing;
}

/** The head leads a turn and the tail trails it, and the head also turns to watch people. */
function poseAttention(track: Track, { people, seconds }: Surroundings, body: Pose): void {
  const { rig } = track.kit;
  track.glance = damp(track.glance, bearingOfInterest(track, people), GLANCE.rate, seconds);
  const curve = clamp(track.turnRate * CURVE.perTurn, -CURVE.most, CURVE.most);
  if (rig.legs.length === 2) bendChain(body, rig.back, 0, curve / 2);
  bendChain(body, rig.neck, 0, curve + track.glance * GLANCE.byNeck * Math.min(1, rig.neck.length / 2));
  turnBone(body, rig.head, 0, track.glance * (1 - GLANCE.byNeck));
  bendChain(body, rig.tail, 0, -1.6 * curve);
}

/** Poses and solves one near figure. Its facing has to be set. */
export function poseLive(track: Track, surroundings: Surroundings, body: Pose): void {
  const { kit, pose } = track;
  sampleClip(track.clip, track.phase, body);
  if (track.fade > 0) {
    sampleClip(track.fromClip, track.fromPhase, fading);
    blendPose(body, fading, smoothstep(0, 1, track.fade));
  }
  if (kit.isPerson) poseUpperBody(track, body);
  else poseAttention(track, surroundings, body);
  if (pose.astride) bendChain(body, kit.rig.back, 0, pose.astride.twist);
  const bank = clamp(track.turnRate * pose.speed * BANK.perPull, -BANK.most, BANK.most);
  if (kit.rig.back.length > 0) turnBone(body, kit.rig.back[0], 0, 0, -bank);
  solvePose(kit.rig, body);
  standOnLand(track, surroundings.land, surroundings.seconds, body);
}

import { Quaternion, Vector3 } from 'three';
import { faceBone, type Pose, rotationOf, solvePose } from '#common/figures/pose.ts';
import { reachFor } from '#common/figures/reach.ts';
import type { Land } from '#common/land/land.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { createAngle, solveAngle } from '#common/math/quick-trig.ts';
import { clamp, damp, lerp, smoothstep } from '#common/math/scalar.ts';
import type { Track } from './track.ts';

export type Ground = Pick<Land, 'heightAt'>;

/** The shares of the ground's slope that a body takes on, along and across it. The legs make up the rest. */
const TILTS = {
  person: { pitch: 0, roll: 0 },
  biped: { pitch: 0.65, roll: 0.25 },
  quadruped: { pitch: 1, roll: 0.5 },
};
const STEEPEST_TILT = 0.7;
/** A swimmer's back stays above the water, and so does its rider. */
const STEEPEST_SWIMMING_ROLL = 0.2;
const GRAVITY = 9.8;
/** The slope is measured over this share of the body's radius, each way. */
const SLOPE_SPAN = 0.35;
/** As shares of the hips' height: a figure further than this from the land stands on something else. */
const OFF_THE_LAND = 0.15;
const MOST_STEP = 0.3;
const GROUNDING_RATE = 10;
const ON_FOOT = new Set(['idle', 'move', 'crouch', 'alert', 'graze', 'drink', 'call', 'attack', 'flinch']);

const halfYaw = createAngle();
const inWorld = new Vector3();
const upwards = new Vector3();
const targets = Array.from({ length: 4 }, () => new Vector3());
const soles = Array.from({ length: 4 }, () => new Quaternion());
const inverse = new Quaternion();

function isOnLand({ pose, kit }: Track, land: Ground): boolean {
  return (
    Math.abs(pose.y - land.heightAt(pose.x, pose.z)) < OFF_THE_LAND * kit.rig.rest[0].y * pose.scale + 0.05
  );
}

function slopeAlong({ pose }: Track, land: Ground, dx: number, dz: number, span: number): number {
  const ahead = land.heightAt(pose.x + dx * span, pose.z + dz * span);
  const behind = land.heightAt(pose.x - dx * span, pose.z - dz * span);
  return clamp(Math.atan2(ahead - behind, 2 * span), -STEEPEST_TILT, STEEPEST_TILT);
}

function measureTilt(track: Track, land: Ground): void {
  const { pose, kit, clip, fade } = track;
  const tilt = TILTS[kit.isPerson ? 'person' : kit.spec.quadruped ? 'quadruped' : 'biped'];
  const lying =
    clip.shows === 'dead' ? smoothstep(0.3, 0.7, track.phase) : clip.shows === 'sleep' ? 1 - fade : 0;
  let pitch = 0;
  let roll = 0;
  const isAloft =
    kit.rig.legs.length === 0 || (kit.rig.wings.length > 0 && !ON_FOOT.has(clip.shows) && lying === 0);
  if (isAloft) {
    // Fliers and swimmers point along their path, and bank into turns.
    pitch = clamp(Math.atan2(track.climbRate, pose.speed + 2), -STEEPEST_TILT, STEEPEST_TILT);
    const steepest = kit.rig.wings.length > 0 ? STEEPEST_TILT : STEEPEST_SWIMMING_ROLL;
    roll = -clamp(Math.atan2(track.turnRate * pose.speed, GRAVITY), -steepest, steepest);
  } else if ((tilt.pitch > 0 || lying > 0) && isOnLand(track, land)) {
    const span = kit.spec.bounds.radius * pose.scale * SLOPE_SPAN;
    const x = forwardX(pose.yaw);
    const z = forwardZ(pose.yaw);
    pitch = slopeAlong(track, land, x, z, span) * lerp(tilt.pitch, 1, lying);
    roll = slopeAlong(track, land, z, -x, span) * lerp(tilt.roll, 1, lying);
  }
  rotationOf(pitch, 0, roll, track.tilt);
}

/** Sets the track's facing: its yaw, and a tilt with the land, which need not be measured in every frame. */
export function faceAlongLand(track: Track, land: Ground, measures = true): void {
  const { pose, facing } = track;
  if (pose.astride) {
    facing.copy(pose.astride.facing);
    return;
  }
  if (measures) measureTilt(track, land);
  // Figures are sculpted facing +z, and yaw 0 faces -z.
  halfYaw.radians = (pose.yaw + Math.PI) / 2;
  solveAngle(halfYaw);
  facing.set(0, halfYaw.sine, 0, halfYaw.cosine).multiply(track.tilt);
}

/** Raises or lowers each foot of a solved pose by as much as the land under it differs from the body's plane. */
export function standOnLand(track: Track, land: Ground, seconds: number, body: Pose): void {
  const { pose, kit, facing } = track;
  const { rig } = kit;
  const isStanding = ON_FOOT.has(track.clip.shows) && isOnLand(track, land);
  track.grounded = damp(track.grounded, Number(isStanding), GROUNDING_RATE, seconds);
  if (track.grounded < 0.01) return;

  const limit = MOST_STEP * rig.rest[0].y;
  upwards.set(0, 1, 0).applyQuaternion(inverse.copy(facing).invert());
  let lowest = 0;
  for (let leg = 0; leg < rig.legs.length; leg++) {
    const { end } = rig.legs[leg];
    inWorld.copy(body.joints[end]).setY(0).applyQuaternion(facing).multiplyScalar(pose.scale);
    const gap = land.heightAt(pose.x + inWorld.x, pose.z + inWorld.z) - (pose.y + inWorld.y);
    const rise = clamp(gap / pose.scale, -limit, limit) * track.grounded;
    targets[leg].copy(body.joints[end]).addScaledVector(upwards, rise);
    soles[leg].copy(body.facings[end]);
    lowest = Math.min(lowest, rise);
  }
  // The hips sink, so that the lower foot can reach.
  body.shift.y += lowest * 0.8;
  solvePose(rig, body);
  for (let leg = 0; leg < rig.legs.length; leg++) {
    reachFor(rig, body, rig.legs[leg], targets[leg]);
    faceBone(rig, body, rig.legs[leg].end, soles[leg]);
  }
  solvePose(rig, body);
}

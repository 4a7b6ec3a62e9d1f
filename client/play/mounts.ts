import { Matrix4, Quaternion, Vector3 } from 'three';
import { scaleOf } from '#common/creatures/body.ts';
import { lerpAngle, yawTowards } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import type { Riding } from '#common/space/taming.ts';
import { createFigurePose, type FigurePose } from '../render/figures/figure-pose.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { type KnownTame, riddenBy } from '../replica/tames.ts';
import type { Scenery } from './scenery.ts';

const STANDING_SPEED = 0.3;
const TURN_PER_SECOND = 16;
/** A creature's attack lasts 1.2 s and lands halfway. A mount's is hurried by this factor. */
const SPUR_HASTE = 1.5;
const SPUR_SHOWN_SECONDS = 0.8;
/** A rider cannot get their legs round a back that is wider than this, in metres to each side. */
const STRADDLED_GIRTH = 0.6;
/** The cloth's length in metres, and how much more for each metre of girth. */
const CLOTH_LENGTH = { least: 0.5, perGirth: 0.9 };
/** A mount that has been left is drawn for at most this long, until it is heard of as a creature again. */
const LEFT_SECONDS = 1;

/** Where a rider sits in this frame. */
export interface Perch {
  readonly at: Vector3;
  readonly facing: Quaternion;
  yaw: number;
  activity: 'ride' | 'ride-wide';
}

/** Draws ridden tames. */
export interface Mounts {
  /** Null for someone on foot. The result is reused by the next call. */
  placeUnder(hunter: SeenHunter, deltaSeconds: number): Readonly<Perch> | null;
}

const saddle = new Matrix4();
const cloth = new Matrix4();
const unused = new Vector3();

/** Puts a saddle on a figure that has just been placed with that seat. False until its files have arrived. */
export function placeSaddle(
  { figures, objects }: Scenery,
  { id, scale }: FigurePose,
  { girth }: Riding['seat'],
): boolean {
  if (!figures.fixingMatrix(id, saddle)) return false;
  const length = CLOTH_LENGTH.least + CLOTH_LENGTH.perGirth * girth[0];
  objects.place('saddle', saddle);
  objects.place(
    'saddle-cloth',
    cloth.makeScale(girth[0] * scale, girth[1] * scale, length).premultiply(saddle),
  );
  return true;
}

export function createMounts(scenery: Scenery, replica: Replica): Mounts {
  const perch: Perch = { at: new Vector3(), facing: new Quaternion(), yaw: 0, activity: 'ride' };
  const rides = new WeakMap<SeenHunter, { pose: FigurePose; seat: Riding['seat']; leftSeconds: number }>();

  /** A friend's mount is known only by the way that it goes. */
  function headingOf(hunter: SeenHunter, speed: number, last: number): number {
    if (hunter.id === replica.playerId) return replica.prediction.body.heading;
    if (speed > STANDING_SPEED) return yawTowards(hunter.velocityX, hunter.velocityZ);
    return hunter.gesture === 'spur' ? hunter.yaw : last;
  }

  function poseUnder(
    hunter: SeenHunter,
    tame: KnownTame,
    seat: Riding['seat'],
    deltaSeconds: number,
  ): FigurePose {
    const last = rides.get(hunter)?.pose;
    const yaw = replica.herd.get(tame.id)?.pose.yaw ?? hunter.yaw;
    const pose = last?.id === tame.id ? last : { ...createFigurePose(), id: tame.id, yaw };
    const isStriking = hunter.gesture === 'spur' && hunter.gestureSeconds < SPUR_SHOWN_SECONDS;
    const turn = 1 - Math.exp(-TURN_PER_SECOND * deltaSeconds);
    pose.figure = tame.species.index;
    pose.scale = scaleOf(tame.id);
    pose.x = hunter.x;
    pose.y = hunter.y;
    pose.z = hunter.z;
    pose.speed = length2(hunter.velocityX, hunter.velocityZ);
    pose.yaw = lerpAngle(pose.yaw, headingOf(hunter, pose.speed, pose.yaw), turn);
    pose.gaze = pose.yaw;
    pose.activity = isStriking ? 'attack' : 'move';
    pose.activitySeconds = hunter.gestureSeconds * SPUR_HASTE;
    pose.fixing = seat;
    rides.set(hunter, { pose, seat, leftSeconds: 0 });
    return pose;
  }

  function place(pose: FigurePose, seat: Riding['seat']): boolean {
    scenery.figures.place(pose);
    return placeSaddle(scenery, pose, seat);
  }

  function placeLeftMount(hunter: SeenHunter, deltaSeconds: number): void {
    const ride = rides.get(hunter);
    if (!ride) return;
    ride.leftSeconds += deltaSeconds;
    ride.pose.speed = 0;
    if (ride.leftSeconds > LEFT_SECONDS || replica.herd.has(ride.pose.id)) rides.delete(hunter);
    else place(ride.pose, ride.seat);
  }

  return {
    placeUnder(hunter, deltaSeconds) {
      const tame = riddenBy(replica.known.tames, hunter.id);
      const seat = tame?.taming.riding?.seat;
      if (!seat) {
        placeLeftMount(hunter, deltaSeconds);
        return null;
      }
      const pose = poseUnder(hunter, tame, seat, deltaSeconds);
      if (!place(pose, seat)) return null;
      saddle.decompose(perch.at, perch.facing, unused);
      perch.yaw = pose.yaw;
      perch.activity = seat.girth[0] > STRADDLED_GIRTH ? 'ride-wide' : 'ride';
      return perch;
    },
  };
}

import { Matrix4, Vector3 } from 'three';
import { lerpAngle, wrapAngle, yawTowards } from '#common/math/angle.ts';
import { length2, type Point } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { isHeldGesture } from '#common/rules/gesture.ts';
import { createFigurePose, type FigurePose } from '../render/figures/figure-pose.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { placeNockedArrow, placeShield } from './carried-arms.ts';
import type { Flame } from './flames.ts';
import { createMounts, type Perch } from './mounts.ts';
import type { Scenery } from './scenery.ts';
import { createWakes } from './wakes.ts';

const STANDING_SPEED = 0.3;
const NOTHING_WORN: readonly string[] = [];
const TURN_PER_SECOND = 14;
/** A hunter faces their aim for this long after a gesture begins. */
const AIMING_SECONDS = 0.7;
/** After a throw, the next of a stack comes to hand this late. */
const EMPTY_HANDED_SECONDS = 0.45;
/** Radians. */
const WIDEST_TWIST = 1.6;

/** What a hunter's figure remembers between frames. */
interface Stance {
  facing: number;
  activity: FigurePose['activity'];
  activitySeconds: number;
}

/** Hands the hunters of the replica to the layers that draw them. */
export interface Cast {
  /** By player, as of the last `place`. */
  readonly rodTips: ReadonlyMap<number, Readonly<Point>>;
  /** In VR the player has no figure of their own, and this says where they hold a thing. */
  ownGrip: ((isPole: boolean) => Matrix4 | null) | null;
  /** Returns the flames that they carry. */
  place(self: SeenHunter, isAtEyes: boolean, deltaSeconds: number): readonly Flame[];
}

/** Creatures have positive ids, so hunters take the negative ones. */
export function figureIdOf(hunter: SeenHunter): number {
  return -1 - hunter.id;
}

function activityOf(hunter: SeenHunter, speed: number): FigurePose['activity'] {
  if (hunter.dead) return 'dead';
  if (hunter.mode === 'air' || hunter.mode === 'fly') return 'jump';
  if (hunter.mode !== 'walk') return hunter.mode;
  if (hunter.crouching) return 'crouch';
  return speed > STANDING_SPEED ? 'move' : 'idle';
}

/** Hunters face the way that they go, except while they aim. */
function wantedFacing(hunter: SeenHunter, speed: number, facing: number): number {
  const isAiming = hunter.gesture && hunter.gestureSeconds < AIMING_SECONDS;
  // Someone who is knocked back keeps facing what hit them.
  if (hunter.dead || hunter.gesture === 'flinch') return facing;
  if (hunter.gesture === 'dodge' && speed > STANDING_SPEED)
    return yawTowards(hunter.velocityX, hunter.velocityZ);
  if (hunter.gesture === 'dodge') return facing;
  if (isAiming || isHeldGesture(hunter.gesture) || hunter.mode === 'climb') return hunter.yaw;
  return speed > STANDING_SPEED ? yawTowards(hunter.velocityX, hunter.velocityZ) : facing;
}

export function createCast(scenery: Scenery, replica: Replica): Cast {
  const { figures, objects, content } = scenery;
  const mounts = createMounts(scenery, replica);
  const stirWater = createWakes(replica.known.terrain.land, scenery.effects);
  const hunterFigure = content.species.all.length;
  const hunterPose = createFigurePose();
  const stances = new WeakMap<SeenHunter, Stance>();
  const hand = new Matrix4();
  const tip = new Vector3();
  const flames: Flame[] = [];
  const rodTips = new Map<number, Point>();

  /** A rider faces the way that their mount does, and turns from the waist to aim. */
  function seat({ at, facing, yaw, activity }: Perch, hunter: SeenHunter, stance: Stance): void {
    const twist = clamp(wrapAngle(stance.facing - yaw), -WIDEST_TWIST, WIDEST_TWIST);
    Object.assign(hunterPose, {
      x: at.x,
      y: at.y,
      z: at.z,
      activity,
      speed: 0,
      astride: hunterPose.firstPerson ? null : { facing, twist },
    });
    if (hunter.gesture === 'spur') hunterPose.gesture = 'thrust';
  }

  function placeHunter(hunter: SeenHunter, isAtEyes: boolean, deltaSeconds: number): void {
    const perch = mounts.placeUnder(hunter, deltaSeconds);
    stirWater(hunter, deltaSeconds);
    const speed = length2(hunter.velocityX, hunter.velocityZ);
    const activity = activityOf(hunter, speed);
    const stance = stances.get(hunter) ?? { facing: hunter.yaw, activity, activitySeconds: 0 };
    const turn = 1 - Math.exp(-TURN_PER_SECOND * deltaSeconds);
    stances.set(hunter, stance);
    stance.facing = isAtEyes
      ? hunter.yaw
      : lerpAngle(stance.facing, wantedFacing(hunter, speed, perch?.yaw ?? stance.facing), turn);
    stance.activitySeconds = activity === stance.activity ? stance.activitySeconds + deltaSeconds : 0;
    stance.activity = activity;

    const held = hunter.dead ? undefined : hunter.held?.held;
    const introduction = replica.known.roster.get(hunter.id);
    hunterPose.id = figureIdOf(hunter);
    hunterPose.figure = hunterFigure;
    hunterPose.x = hunter.x;
    hunterPose.y = hunter.y;
    hunterPose.z = hunter.z;
    hunterPose.yaw = stance.facing;
    hunterPose.pitch = hunter.pitch;
    hunterPose.speed = speed;
    hunterPose.activity = activity;
    hunterPose.activitySeconds = stance.activitySeconds;
    hunterPose.gesture = hunter.gesture;
    hunterPose.gestureSeconds = hunter.gestureSeconds;
    hunterPose.hurtSeconds = hunter.gesture === 'flinch' ? hunter.gestureSeconds : Infinity;
    hunterPose.carrying = held?.grip ?? null;
    hunterPose.firstPerson = isAtEyes;
    hunterPose.look = introduction?.look ?? 0;
    hunterPose.dye = introduction?.dye ?? 0;
    hunterPose.worn = introduction?.worn ?? NOTHING_WORN;
    hunterPose.astride = null;
    if (perch) seat(perch, hunter, stance);
    figures.place(hunterPose);
    placeShield(scenery, hunter, hunterPose.id, hunterPose.worn);
    if (figures.handMatrix(hunterPose.id, hand)) placeHeld(hunter, hand);
  }

  function placeHeld(hunter: SeenHunter, grip: Matrix4 | null): void {
    if (!grip || hunter.dead || !hunter.held?.held) return;
    if (hunter.gesture === 'throw' && hunter.gestureSeconds < EMPTY_HANDED_SECONDS) return;
    const { model } = hunter.held.held;
    objects.place(model, grip);
    placeNockedArrow(scenery, hunter, grip);
    if (hunter.held.use?.kind === 'fish') {
      const { radius } = replica.known.content.space.models[model];
      rodTips.set(hunter.id, new Vector3(0, radius, 0).applyMatrix4(grip));
    }
    const flame = hunter.mode === 'swim' ? undefined : hunter.held?.flame;
    if (!flame) return;
    const { x, y, z } = tip.set(0, flame.height, 0).applyMatrix4(grip);
    flames.push({ key: `hunter ${hunter.id}`, x, y, z, size: flame.size });
  }

  const cast: Cast = {
    ownGrip: null,
    rodTips,
    place(self, isAtEyes, deltaSeconds) {
      flames.length = 0;
      rodTips.clear();
      if (cast.ownGrip) mounts.placeUnder(self, deltaSeconds);
      if (cast.ownGrip) placeHeld(self, cast.ownGrip(self.held?.held?.grip === 'pole'));
      else placeHunter(self, isAtEyes, deltaSeconds);
      for (const friend of replica.friends.values()) placeHunter(friend, false, deltaSeconds);
      return flames;
    },
  };
  return cast;
}

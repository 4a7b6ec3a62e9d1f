import type { Land } from '../land/land.ts';
import { forwardX, forwardZ, toRadians, wrapAngle, yawTowards } from '../math/angle.ts';
import { type GroundPoint, length2 } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import type { Beast, Build } from '../space/build.ts';
import type { Content } from '../space/content.ts';
import { STEP_SECONDS } from '../time.ts';
import type { Body, Input } from './body.ts';

// What a ridden body does that a person's does not: it turns to go anywhere, and it may fly.

/** The share of its pace that it keeps while it turns right round. */
const WHEELING_PACE = 0.3;
export const FLIGHT_SPRINT_FACTOR = 1.6;
/** Metres a second: of beating upwards or dropping on command, and of sinking when left alone. */
const BEAT_SPEED = 7;
const SINK_SPEED = 2;
const LIFT_ACCELERATION = 16;
/** Radians. A gaze this near level flies level, since players look a little down to see where they go. */
const LEVEL_GAZE = { up: 0.05, down: 0.3 };
/** In level flight it keeps this many metres over the land that lies this many seconds ahead. */
const CUSHION = { metres: 3, seconds: 0.8, stiffness: 2 };
const CEILING_METRES = 1000;

/** The body that a player steers: their own, or their mount's. */
export function buildOf({ space }: Content, { mount }: Pick<Body, 'mount'>): Build {
  return (mount === null ? null : space.species.at(mount)?.taming?.riding?.build) ?? space.hunter.build;
}

/** Turns a beast towards `wish`, and changes that to the way that it can go for now. */
export function rein(body: Body, beast: Beast, input: Input, wish: GroundPoint): void {
  const urge = length2(wish.x, wish.z);
  if (urge === 0 && !input.straining) return;
  const lack = wrapAngle((urge > 0 ? yawTowards(wish.x, wish.z) : input.yaw) - body.heading);
  const most = toRadians(beast.turnRate) * STEP_SECONDS;
  const turn = clamp(lack, -most, most);
  body.heading = Math.fround(wrapAngle(body.heading + turn));
  // Its momentum turns with it, or it would skid.
  const { velocityX, velocityZ } = body;
  body.velocityX = velocityX * Math.cos(turn) + velocityZ * Math.sin(turn);
  body.velocityZ = velocityZ * Math.cos(turn) - velocityX * Math.sin(turn);
  const pace = urge * Math.max(WHEELING_PACE, Math.cos(lack));
  wish.x = forwardX(body.heading) * pace;
  wish.z = forwardZ(body.heading) * pace;
}

function wantedRise(body: Body, input: Input, land: Land): number {
  if (input.jump !== input.crouch) return input.jump ? BEAT_SPEED : -BEAT_SPEED;
  if (input.moveX === 0 && input.moveY === 0) return -SINK_SPEED;
  const pitch = input.pitch - clamp(input.pitch, -LEVEL_GAZE.down, LEVEL_GAZE.up);
  const rise = length2(body.velocityX, body.velocityZ) * Math.sin(pitch) * Math.max(0, input.moveY);
  if (rise < 0) return rise;
  const x = body.x + body.velocityX * CUSHION.seconds;
  const z = body.z + body.velocityZ * CUSHION.seconds;
  const lack = Math.max(land.heightAt(x, z), land.waterAt(x, z)) + CUSHION.metres - body.y;
  return Math.max(rise, Math.min(BEAT_SPEED, lack * CUSHION.stiffness));
}

/** Takes off at a jump or a fall, and then climbs and dives with the rider's gaze. False on the ground. */
export function beatWings(body: Body, input: Input, land: Land): boolean {
  if (body.mode !== 'fly') {
    if (!input.jump && body.velocityY > -BEAT_SPEED) return false;
    body.mode = 'fly';
    body.velocityY = Math.max(body.velocityY, input.jump ? BEAT_SPEED : -BEAT_SPEED);
  }
  const wanted = Math.min(wantedRise(body, input, land), CEILING_METRES - body.y);
  const most = LIFT_ACCELERATION * STEP_SECONDS;
  body.velocityY += clamp(wanted - body.velocityY, -most, most);
  return true;
}

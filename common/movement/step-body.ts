import { landNormalAt, solidFloorAt, WALKABLE_NORMAL_Y } from '../collision/queries.ts';
import type { Terrain } from '../collision/terrain.ts';
import { forwardX, forwardZ } from '../math/angle.ts';
import { type GroundPoint, length2, type Point } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import type { Build } from '../space/build.ts';
import { STEP_SECONDS } from '../time.ts';
import { beatWings, FLIGHT_SPRINT_FACTOR, rein } from './beast.ts';
import type { Body, Input, Mode } from './body.ts';
import { isBlocking, isRolling, stepDodge } from './dodge.ts';
import { canSprint, stepStamina } from './stamina.ts';
import { sweepBody, type Touch } from './sweep.ts';

/** Metres a second squared. Stronger than Earth's, since true gravity feels floaty on a screen. */
const GRAVITY = 20;
const ACCELERATION: Record<Mode, number> = { walk: 32, air: 7, swim: 8, climb: 120, fly: 12 };
const TERMINAL_FALL_SPEED = 50;
/** Metres a second of rise for each metre that a swimmer is too deep. */
const BUOYANCY = 4;
const WATER_BRAKING = 60;
const SWIM_SPRINT_FACTOR = 1.5;
/** How squarely a body must press on a wall to climb it, as a cosine. */
const MIN_CLIMB_PRESS = 0.3;
const CLIMB_PRESS_SPEED = 2;
/** A climber who runs out of wall heaves this much higher, to get over the edge. */
const VAULT_METRES = 0.5;
const FLOOR_TOLERANCE_METRES = 0.01;

const wish: GroundPoint = { x: 0, z: 0 };
const touch: Touch = { floor: 0, steep: false, wallX: 0, wallZ: 0 };
const normal: Point = { x: 0, y: 1, z: 0 };

function aimWish({ moveX, moveY, yaw }: Input): void {
  const length = Math.max(1, length2(moveX, moveY));
  wish.x = (forwardX(yaw) * moveY - forwardZ(yaw) * moveX) / length;
  wish.z = (forwardZ(yaw) * moveY + forwardX(yaw) * moveX) / length;
}

function topSpeed({ mode }: Body, { speeds, beast }: Build, input: Input, sprinting: boolean): number {
  if (mode === 'fly') return (beast?.flightSpeed ?? 0) * (sprinting ? FLIGHT_SPRINT_FACTOR : 1);
  if (mode === 'swim') return speeds.swim * (sprinting ? SWIM_SPRINT_FACTOR : 1);
  if (mode === 'climb') return CLIMB_PRESS_SPEED;
  if (sprinting) return speeds.sprint;
  return input.crouch || (input.block && !beast) ? speeds.crouch : speeds.walk;
}

function accelerate(body: Body, speed: number, { beast }: Build): void {
  const lackX = wish.x * speed - body.velocityX;
  const lackZ = wish.z * speed - body.velocityZ;
  const lack = length2(lackX, lackZ);
  if (lack === 0) return;
  const acceleration = beast && body.mode === 'walk' ? beast.acceleration : ACCELERATION[body.mode];
  const share = Math.min(1, (acceleration * STEP_SECONDS) / lack);
  body.velocityX += lackX * share;
  body.velocityZ += lackZ * share;
}

function riseOrFall(body: Body, build: Build, input: Input, floatingY: number): void {
  if (body.mode === 'walk' && input.jump && !isRolling(body)) {
    body.mode = 'air';
    body.velocityY = Math.sqrt(2 * GRAVITY * build.jumpHeight);
  } else if (body.mode === 'air') {
    body.velocityY = Math.max(body.velocityY - GRAVITY * STEP_SECONDS, -TERMINAL_FALL_SPEED);
  } else if (body.mode === 'swim') {
    const braking = WATER_BRAKING * STEP_SECONDS;
    body.velocityY += clamp((floatingY - body.y) * BUOYANCY - body.velocityY, -braking, braking);
  } else if (body.mode === 'climb') {
    body.velocityY = build.speeds.climb;
  }
}

function nextMode(body: Body, build: Build, input: Input, floatingY: number): Mode {
  const pressesOnWall = -(wish.x * touch.wallX + wish.z * touch.wallZ) > MIN_CLIMB_PRESS;
  const climbs = input.jump && pressesOnWall && !body.winded && body.velocityY <= build.speeds.climb;
  if (climbs && body.mode !== 'walk' && !build.beast) return 'climb';
  const isAloft = body.y > Math.max(touch.floor, floatingY) + FLOOR_TOLERANCE_METRES || body.velocityY > 0;
  if (body.mode === 'fly' && (isAloft || touch.steep)) return 'fly';
  if (touch.floor < floatingY && body.y <= floatingY + FLOOR_TOLERANCE_METRES) return 'swim';
  if (touch.steep) return 'air';
  // A walker keeps to ground that drops away, rather than hop down every slope.
  const grip = body.mode === 'walk' ? build.stepHeight : FLOOR_TOLERANCE_METRES;
  const isRising = body.mode === 'air' && body.velocityY > 0;
  return body.y - touch.floor <= grip && !isRising ? 'walk' : 'air';
}

/** The host sends bodies as 32-bit numbers, so a predictor that replays from one repeats the host's steps exactly. */
function roundForWire(body: Body): void {
  body.x = Math.fround(body.x);
  body.y = Math.fround(body.y);
  body.z = Math.fround(body.z);
  body.velocityX = Math.fround(body.velocityX);
  body.velocityY = Math.fround(body.velocityY);
  body.velocityZ = Math.fround(body.velocityZ);
  body.stamina = Math.fround(body.stamina);
}

/** One sixtieth of a second of movement, for the host and the predictor alike. Returns the speed of a landing, or 0. */
export function stepBody(body: Body, input: Input, build: Build, terrain: Terrain): number {
  aimWish(input);
  if (build.beast) rein(body, build.beast, input, wish);
  const isMoving = wish.x !== 0 || wish.z !== 0;
  const sprinting = input.sprint && isMoving && canSprint(body) && !isBlocking(body, input);
  stepDodge(body, input, wish);
  if (!isRolling(body)) accelerate(body, topSpeed(body, build, input, sprinting), build);
  const isFlying = build.beast?.flightSpeed !== undefined && beatWings(body, input, terrain.land);
  if (!isFlying) riseOrFall(body, build, input, terrain.land.waterAt(body.x, body.z) - build.swimDepth);
  stepStamina(body, input, sprinting);

  const fallSpeed = body.mode === 'air' ? -body.velocityY : 0;
  const wasClimbing = body.mode === 'climb';
  sweepBody(body, build, terrain, STEP_SECONDS, touch);
  body.mode = nextMode(body, build, input, terrain.land.waterAt(body.x, body.z) - build.swimDepth);
  if (body.mode === 'walk') {
    body.y = touch.floor;
    body.velocityY = 0;
  } else if (wasClimbing && touch.wallX === 0 && touch.wallZ === 0 && input.jump) {
    body.velocityY = Math.sqrt(2 * GRAVITY * VAULT_METRES);
  }
  roundForWire(body);
  return body.mode === 'walk' ? Math.max(fallSpeed, 0) : 0;
}

/** A place to go to. Indoors, `ceiling` says which floor is meant. */
export interface Spot extends Readonly<GroundPoint> {
  readonly ceiling?: number;
}

/** Stands a body on whatever is uppermost at a spot, or floats it there. */
export function setBodyDown(
  body: Body,
  { x, z, ceiling = Infinity }: Spot,
  build: Build,
  terrain: Terrain,
): void {
  const { land } = terrain;
  const solids = terrain.solidsNear(x, z, 0);
  const floor = Math.max(land.heightAt(x, z), solidFloorAt(solids, x, z, ceiling, Number.EPSILON));
  const floatingY = land.waterAt(x, z) - build.swimDepth;
  Object.assign(body, { x, y: Math.max(floor, floatingY), z, velocityX: 0, velocityY: 0, velocityZ: 0 });
  const canStand = landNormalAt(land, x, z, normal).y >= WALKABLE_NORMAL_Y;
  if (floor < floatingY) body.mode = 'swim';
  else body.mode = canStand ? 'walk' : 'air';
  roundForWire(body);
}

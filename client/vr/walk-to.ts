import type { Terrain } from '#common/collision/terrain.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance, type Point } from '#common/math/point.ts';
import { type Body, type Input, RESTING_INPUT } from '#common/movement/body.ts';
import { stepBody } from '#common/movement/step-body.ts';
import type { Build } from '#common/space/build.ts';

export const ARRIVED_METRES = 0.1;
/** Within this the body slows, so as to stop on the spot. */
const BRAKING_METRES = 0.8;
const SPRINT = { fromMetres: 2, leastStamina: 0.5 };
const MAX_TRIAL_STEPS = 200;
const SAFE_DROP_METRES = 2;

/** Sets the movement of `input` to lead a body to a spot, wherever the input faces. */
export function headFor(body: Readonly<Body>, spot: Readonly<GroundPoint>, input: Input): void {
  const metres = groundDistance(body, spot);
  const towardsX = (spot.x - body.x) / Math.max(metres, BRAKING_METRES);
  const towardsZ = (spot.z - body.z) / Math.max(metres, BRAKING_METRES);
  input.moveY = towardsX * forwardX(input.yaw) + towardsZ * forwardZ(input.yaw);
  input.moveX = towardsZ * forwardX(input.yaw) - towardsX * forwardZ(input.yaw);
  input.sprint = !input.crouch && metres > SPRINT.fromMetres && body.stamina > SPRINT.leastStamina;
}

/** Tries the walk on a copy of the body. It ends at the spot, at what is in the way, or at the edge of a drop. */
export function reachableSpot(
  from: Readonly<Body>,
  spot: Readonly<GroundPoint>,
  build: Build,
  terrain: Terrain,
): Point {
  const body = { ...from };
  const input = { ...RESTING_INPUT };
  const reached: Point = { x: body.x, y: body.y, z: body.z };
  for (let step = 0; step < MAX_TRIAL_STEPS && groundDistance(body, spot) > ARRIVED_METRES; step++) {
    headFor(body, spot, input);
    stepBody(body, input, build, terrain);
    if (reached.y - body.y > SAFE_DROP_METRES || !terrain.isReadyAt(body.x, body.z)) break;
    if (body.mode === 'air') continue;
    reached.x = body.x;
    reached.y = body.y;
    reached.z = body.z;
  }
  return reached;
}

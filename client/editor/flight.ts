import { Vector3 } from 'three';
import { castRay } from '#common/collision/ray.ts';
import type { Terrain } from '#common/collision/terrain.ts';
import { directionOf, forwardX, forwardZ } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { STEP_SECONDS } from '#common/time.ts';
import type { ControlState, Look } from '../input/action.ts';

/** Metres a second: at the ground, and more for each metre above it. */
const SPEED = { least: 7, perMetre: 0.7, most: 120, sprint: 3, inScene: 7 };
const CLEARANCE_METRES = 0.8;
const CEILING_METRES = 2500;
const AIM = { metres: 600, step: 0.5, solidMetres: 40 };

/** Where the crosshair meets the world. It has a height of its own only if that is not on the land. */
export interface Target extends Point {
  readonly isOnLand: boolean;
}

/** One step of flying. The camera passes through everything but the land. */
export function fly(
  eye: Vector3,
  state: ControlState,
  { yaw }: Look,
  { land }: Terrain,
  isVoid: boolean,
): void {
  const ground = (): number => land.heightAt(eye.x, eye.z);
  const pace = isVoid
    ? SPEED.inScene
    : Math.min(SPEED.most, SPEED.least + (eye.y - ground()) * SPEED.perMetre);
  const metres = pace * (state.held('sprint') ? SPEED.sprint : 1) * STEP_SECONDS;
  const edge = land.grid.halfSize;
  eye.x = clamp(eye.x + (forwardX(yaw) * state.moveY - forwardZ(yaw) * state.moveX) * metres, -edge, edge);
  eye.z = clamp(eye.z + (forwardZ(yaw) * state.moveY + forwardX(yaw) * state.moveX) * metres, -edge, edge);
  eye.y += (Number(state.held('jump')) - Number(state.held('crouch'))) * metres;
  eye.y = clamp(eye.y, ground() + CLEARANCE_METRES, CEILING_METRES);
}

/** Where the line of sight first goes below `heightAt`, within the land. */
export function sightOn(
  eye: Vector3,
  { yaw, pitch }: Look,
  { land }: Terrain,
  heightAt = land.heightAt,
): Target | null {
  const direction = directionOf(yaw, pitch);
  const point = eye.clone();
  for (let metres = 0; metres < AIM.metres; metres += AIM.step) {
    const above = point.y - heightAt(point.x, point.z);
    point.addScaledVector(direction, AIM.step);
    const below = heightAt(point.x, point.z) - point.y;
    if (Math.max(Math.abs(point.x), Math.abs(point.z)) >= land.grid.halfSize) break;
    if (below < 0 || above < 0) continue;
    const { x, z } = point.addScaledVector(direction, (-AIM.step * below) / (above + below || 1));
    return { x, y: heightAt(x, z), z, isOnLand: heightAt === land.heightAt };
  }
  return null;
}

/** The same for whatever is solid, such as the floor of a scene. It is too slow for every frame. */
export function sightOnSolid(eye: Vector3, { yaw, pitch }: Look, terrain: Terrain): Target | null {
  const end = castRay(
    terrain,
    eye,
    new Vector3().copy(eye).addScaledVector(directionOf(yaw, pitch), AIM.solidMetres),
  );
  return end.met && end.met !== 'land' ? { x: end.x, y: end.y, z: end.z, isOnLand: false } : null;
}

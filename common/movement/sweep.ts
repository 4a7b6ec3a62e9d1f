import {
  createContact,
  findContact,
  landNormalAt,
  solidFloorAt,
  WALKABLE_NORMAL_Y,
} from '../collision/queries.ts';
import type { Solid } from '../collision/solid.ts';
import type { Terrain } from '../collision/terrain.ts';
import type { Land } from '../land/land.ts';
import { length2, length3, type Point } from '../math/point.ts';
import { clamp, lerp } from '../math/scalar.ts';
import type { Build } from '../space/build.ts';
import type { Body } from './body.ts';

// A body is a stack of spheres that floats a step above its feet, with a probe down to the floor.

const SPHERE_COUNT = 3;
const MAX_PUSHES = 3;
/** A contact that points more up or down than this is no wall to a walker. */
const MIN_WALL_LEAN = 0.3;
const EDGE_MARGIN_METRES = 2;

/** What a body met during one move. */
export interface Touch {
  /** The floor under the feet, which may be far below. */
  floor: number;
  /** Whether that floor is too steep to stand on. */
  steep: boolean;
  /** The level part of the normal of the last climbable wall; zero if there was none. */
  wallX: number;
  wallZ: number;
}

const contact = createContact();
const centre: Point = { x: 0, y: 0, z: 0 };
const landNormal: Point = { x: 0, y: 1, z: 0 };

function stopAgainst(body: Body, x: number, y: number, z: number): void {
  const into = Math.min(0, body.velocityX * x + body.velocityY * y + body.velocityZ * z);
  body.velocityX -= x * into;
  body.velocityZ -= z * into;
  // A wall may slow a fall, but it never throws a body upwards.
  body.velocityY = Math.min(body.velocityY - y * into, Math.max(body.velocityY, 0));
}

function pushOut(body: Body, touch: Touch): void {
  const { normal, depth } = contact;
  const lean = length2(normal.x, normal.z);
  if (body.mode === 'air' || lean < MIN_WALL_LEAN) {
    body.x += normal.x * depth;
    body.y += normal.y * depth;
    body.z += normal.z * depth;
    stopAgainst(body, normal.x, normal.y, normal.z);
  } else {
    // Level pushes keep a walker from riding up a face that is too steep.
    body.x += (normal.x * depth) / (lean * lean);
    body.z += (normal.z * depth) / (lean * lean);
    stopAgainst(body, normal.x / lean, 0, normal.z / lean);
  }
  if (contact.solid?.climbable && lean >= MIN_WALL_LEAN) {
    touch.wallX = normal.x / lean;
    touch.wallZ = normal.z / lean;
  }
}

function leaveSolids(body: Body, build: Build, solids: readonly Solid[], touch: Touch): void {
  for (let sphere = 0; sphere < SPHERE_COUNT; sphere++) {
    const height = lerp(
      build.stepHeight + build.radius,
      build.height - build.radius,
      sphere / (SPHERE_COUNT - 1),
    );
    for (let push = 0; push < MAX_PUSHES; push++) {
      centre.x = body.x;
      centre.y = body.y + height;
      centre.z = body.z;
      if (!findContact(solids, centre, build.radius, contact)) break;
      pushOut(body, touch);
    }
  }
}

/** A cliff is a wall: it pushes the body back downhill. Returns whether the land here is one. */
function leaveCliff(body: Body, land: Land, touch: Touch): boolean {
  const { x, y, z } = landNormalAt(land, body.x, body.z, landNormal);
  if (y >= WALKABLE_NORMAL_Y) return false;
  const depth = land.heightAt(body.x, body.z) - body.y;
  if (depth > 0) {
    const lean = length2(x, z);
    body.x += (x * depth * y) / (lean * lean);
    body.z += (z * depth * y) / (lean * lean);
    if (body.mode === 'air') stopAgainst(body, x, y, z);
    else stopAgainst(body, x / lean, 0, z / lean);
    touch.wallX = x / lean;
    touch.wallZ = z / lean;
  }
  return true;
}

/** Moves a body by its velocity. No slice of the move is longer than half its radius, so it passes through nothing. */
export function sweepBody(body: Body, build: Build, terrain: Terrain, seconds: number, touch: Touch): void {
  const { land } = terrain;
  const distance = length3(body.velocityX, body.velocityY, body.velocityZ) * seconds;
  const slices = Math.max(1, Math.ceil(distance / (build.radius / 2)));
  const solids = terrain.solidsNear(body.x, body.z, 2 * build.radius + distance);
  const edge = land.grid.halfSize - EDGE_MARGIN_METRES;
  touch.wallX = 0;
  touch.wallZ = 0;

  for (let slice = 0; slice < slices; slice++) {
    body.x = clamp(body.x + (body.velocityX * seconds) / slices, -edge, edge);
    body.y += (body.velocityY * seconds) / slices;
    body.z = clamp(body.z + (body.velocityZ * seconds) / slices, -edge, edge);
    if (solids.length > 0) leaveSolids(body, build, solids, touch);
    const cliff = leaveCliff(body, land, touch);

    const landFloor = land.heightAt(body.x, body.z);
    const solidFloor = solidFloorAt(solids, body.x, body.z, body.y + build.stepHeight);
    touch.floor = Math.max(landFloor, solidFloor);
    touch.steep = cliff && landFloor > solidFloor;
    body.y = Math.max(body.y, touch.floor);
  }
}

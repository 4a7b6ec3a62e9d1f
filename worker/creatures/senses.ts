import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length2, type Point } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { MAX_SENSE_RANGE } from '#common/space/life.ts';
import { gatherObstacles } from '../pathing/obstacles.ts';
import { createSegment, distanceToSegment } from '../pathing/segments.ts';
import { isOpenAt, type Terrain } from '../pathing/terrain.ts';
import { distanceTo, gapTo, type Mind } from './mind.ts';
import type { Track } from './people.ts';

/** The way that the wind blows, as a unit vector. */
export const WIND = { x: 0.8, z: 0.6 } as const;
/** The cosine of the angle off the wind at which a scent has faded to nothing. */
const SCENT_CONE = 0.8;
/** Shares of a sense's range that are left. */
const CROUCHING_SIGHT = 0.4;
const CROUCHING_HEARING = 0.5;
const GRAZING_SIGHT = 0.6;
const SLEEPING_SENSES = 0.4;
/** Metres from its skin at which it feels anyone. */
const TOUCH = 0.6;
const STANDING_HEIGHT = 1.6;
const CROUCHING_HEIGHT = 0.9;
const SIGHT_STEP = 4;
/** Hours either side of noon between which the light fades. */
const FULL_LIGHT_HOURS = 5.5;
const DARK_HOURS = 7;

const eye: Point = { x: 0, y: 0, z: 0 };
const seen: Point = { x: 0, y: 0, z: 0 };
const sightLine = createSegment();

/** Whether land rises between two points. All of the land between them must be ready. */
export function isBehindLand(terrain: Terrain, from: Readonly<Point>, to: Readonly<Point>): boolean {
  const steps = Math.ceil(length2(to.x - from.x, to.z - from.z) / SIGHT_STEP);
  terrain.work += steps;
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const ground = terrain.land.heightAt(lerp(from.x, to.x, share), lerp(from.z, to.z, share));
    if (ground > lerp(from.y, to.y, share)) return true;
  }
  return false;
}

/** Whether a trunk or rock taller than `height` stands right in front of `to`. */
function isBehindCover(
  terrain: Terrain,
  from: Readonly<Point>,
  to: Readonly<Point>,
  height: number,
): boolean {
  const { circles } = terrain;
  sightLine.x = from.x;
  sightLine.z = from.z;
  sightLine.dx = to.x - from.x;
  sightLine.dz = to.z - from.z;
  gatherObstacles(terrain.obstacles, to.x, to.z, SIGHT_STEP, height, circles);
  for (let index = 0; index < circles.count; index++) {
    const isAtFoot = length2(circles.x[index] - to.x, circles.z[index] - to.z) < circles.radius[index];
    if (!isAtFoot && distanceToSegment(sightLine, circles.x[index], circles.z[index]) < circles.radius[index])
      return true;
  }
  return false;
}

function sees(mind: Mind, person: Track, distance: number): boolean {
  const { kind, pose, terrain } = mind;
  const { senses, body } = kind.life;
  const light = smoothstep(DARK_HOURS, FULL_LIGHT_HOURS, Math.abs(mind.creatures.hour - 12));
  let range = senses.sight * lerp(senses.nightSight, 1, light);
  if (person.crouching) range *= CROUCHING_SIGHT;
  if (mind.current.activity === 'graze') range *= GRAZING_SIGHT;
  const ahead = (person.x - pose.x) * forwardX(pose.yaw) + (person.z - pose.z) * forwardZ(pose.yaw);
  if (distance > range || ahead < distance * kind.viewCosine) return false;
  const height = person.crouching ? CROUCHING_HEIGHT : STANDING_HEIGHT;
  eye.x = pose.x;
  eye.y = terrain.land.heightAt(pose.x, pose.z) + body.height;
  eye.z = pose.z;
  seen.x = person.x;
  seen.y = person.y + height;
  seen.z = person.z;
  if (isBehindLand(terrain, eye, seen)) return false;
  return !isOpenAt(terrain, person.x, person.z) || !isBehindCover(terrain, eye, seen, height);
}

function sensesPerson(mind: Mind, person: Track, distance: number): boolean {
  const { senses } = mind.kind.life;
  const isAsleep = mind.current.activity === 'sleep';
  const keenness = isAsleep ? SLEEPING_SENSES : 1;
  if (distance < senses.hearing * keenness * person.noise * (person.crouching ? CROUCHING_HEARING : 1))
    return true;
  const downwind = ((mind.pose.x - person.x) * WIND.x + (mind.pose.z - person.z) * WIND.z) / distance;
  if (distance < senses.smell * keenness * smoothstep(SCENT_CONE, 1, downwind)) return true;
  return gapTo(mind, person) < TOUCH || (!isAsleep && sees(mind, person, distance));
}

/** The nearest living person that it hears, smells, feels or sees. */
export function noticePerson(mind: Mind): Track | null {
  let nearest: Track | null = null;
  let nearestDistance = Math.min(MAX_SENSE_RANGE, mind.kind.senseRange + TOUCH);
  for (const person of mind.creatures.people) {
    const distance = distanceTo(mind, person);
    if (!person.alive || distance > nearestDistance || !sensesPerson(mind, person, distance)) continue;
    nearest = person;
    nearestDistance = distance;
  }
  return nearest;
}

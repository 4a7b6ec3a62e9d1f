import type { Leg } from '#common/creatures/leg.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { createSegment, type Segment, setSegment } from './segments.ts';
import { clearanceOf, mayTouch, type Shapes } from './shapes.ts';
import { isWithinBorder, mayCross, type Terrain } from './terrain.ts';
import type { Walker } from './walker.ts';

/** Metres between ground samples. */
const GROUND_STEP = 2;
/** Radians of arc that one chord stands for. */
const CHORD_ANGLE = 0.45;
/** Metres. */
const TURNING_ROOM = 0.6;
const HEAD_WIDTH_SHARE = 0.5;
/** A creature already too close to something may keep its distance, give or take rounding. */
const KEEP_DISTANCE_SLACK = 1e-6;

/** How much room a creature insists on. */
export interface Manner {
  /** Room between its middle and an obstacle: a share of its radius, plus metres. */
  readonly radiusShare: number;
  readonly margin: number;
  /** How much of its length ahead must stay clear as it turns. */
  readonly frontShare: number;
  /** Multiplies the steepest slope that it takes. */
  readonly slopeShare: number;
  /** Metres by which the water may be deeper, or shallower, than it likes. */
  readonly extraDepth: number;
  readonly keepsToBiomes: boolean;
}

const stride = createSegment();
const head = createSegment();
const startHead = createSegment();
const startPoint = createSegment();
/** The last ground sample. With `x` first, its numbers would be boxed: see docs/contributing.md. */
const footing = { biome: 0, x: 0, z: 0, height: 0, depth: 0 };

/** Whether `swept` comes within `room` of a shape, and closer to it than `start` already is. */
function intrudes(shapes: Shapes, swept: Segment, start: Segment, room: number): boolean {
  for (let index = 0; index < shapes.count; index++) {
    if (!mayTouch(shapes, index, swept, room)) continue;
    const clearance = clearanceOf(shapes, index, swept);
    if (clearance >= room || clearance >= clearanceOf(shapes, index, start) - KEEP_DISTANCE_SLACK) continue;
    // One that something was built on, or that was spawned in it, may leave by any side.
    if (clearanceOf(shapes, index, startPoint) >= 0) return true;
  }
  return false;
}

/** An edge has no margin as an obstacle has, and one that stopped right at it could not turn away. */
function hasRoomToTurn(terrain: Terrain, walker: Walker, x: number, z: number): boolean {
  const share = TURNING_ROOM / (length2(x - footing.x, z - footing.z) || 1);
  const aheadX = x + (x - footing.x) * share;
  const aheadZ = z + (z - footing.z) * share;
  const { land } = terrain;
  return (
    isWithinBorder(land, aheadX, aheadZ) &&
    mayCross(terrain, walker, footing.biome, land.biomeAt(aheadX, aheadZ))
  );
}

/** Moves `footing` to a point, if the ground between is neither too steep, along or across, nor too deep. */
function stepOnto(terrain: Terrain, walker: Walker, manner: Manner, x: number, z: number): boolean {
  const { land } = terrain;
  const dx = x - footing.x;
  const dz = z - footing.z;
  if (!isWithinBorder(land, x, z)) return false;
  if (manner.frontShare > 0 && !hasRoomToTurn(terrain, walker, x, z)) return false;
  terrain.work += 2;
  const height = land.heightAt(x, z);
  const depth = land.waterAt(x, z) - height;
  if (depth > walker.wade + manner.extraDepth && depth > footing.depth) return false;
  if (depth < walker.leastDepth - manner.extraDepth && depth < footing.depth) return false;
  const biome = land.biomeAt(x, z);
  if (manner.keepsToBiomes && biome !== footing.biome && !mayCross(terrain, walker, footing.biome, biome))
    return false;
  const riseAcross = (land.heightAt(x + dz / 2, z - dx / 2) - height) * 2;
  const rise = length2(height - footing.height, riseAcross);
  if (rise > walker.slope * manner.slopeShare * length2(dx, dz)) return false;
  footing.x = x;
  footing.z = z;
  footing.height = height;
  footing.depth = depth;
  footing.biome = biome;
  return true;
}

/** How many of the first `length` metres of a leg's path are clear of `terrain.shapes` and bad ground. */
export function clearLength(
  terrain: Terrain,
  walker: Walker,
  manner: Manner,
  leg: Readonly<Leg>,
  length: number,
): number {
  const { shapes, land } = terrain;
  const room = walker.radius * manner.radiusShare + manner.margin;
  const headRoom = walker.radius * HEAD_WIDTH_SHARE;
  const front = Math.max(0, walker.front * manner.frontShare - headRoom);
  const arc = Math.min(length, Math.abs(leg.turn) * leg.turnRadius);
  const chords = Math.ceil(arc / Math.min(GROUND_STEP, CHORD_ANGLE * leg.turnRadius));
  const steps = chords + Math.ceil((length - arc) / GROUND_STEP);
  const halfAngle = chords === 0 ? 0 : (Math.sign(leg.turn) * arc) / (chords * leg.turnRadius * 2);
  const sine = Math.sin(halfAngle);
  const cosine = Math.cos(halfAngle);
  const chordLength = 2 * leg.turnRadius * Math.abs(sine);

  let { x, z } = leg;
  let headingX = forwardX(leg.yaw);
  let headingZ = forwardZ(leg.yaw);
  setSegment(startPoint, x, z, 0, 0);
  setSegment(startHead, x, z, headingX * front, headingZ * front);
  footing.x = x;
  footing.z = z;
  footing.height = land.heightAt(x, z);
  footing.depth = land.waterAt(x, z) - footing.height;
  footing.biome = land.biomeAt(x, z);
  terrain.work++;

  let travelled = 0;
  let checked = 0;
  for (let step = 0; step < steps; step++) {
    if (step < chords) {
      // Half the turn gives the chord's direction, and the other half the heading at its end.
      const chordX = headingX * cosine + headingZ * sine;
      const chordZ = headingZ * cosine - headingX * sine;
      headingX = chordX * cosine + chordZ * sine;
      headingZ = chordZ * cosine - chordX * sine;
      setSegment(stride, x, z, chordX * chordLength, chordZ * chordLength);
      travelled += arc / chords;
    } else {
      const straight = (length - arc) / (steps - chords);
      setSegment(stride, x, z, headingX * straight, headingZ * straight);
      travelled += straight;
    }
    x += stride.dx;
    z += stride.dz;
    if (intrudes(shapes, stride, startPoint, room)) return checked;
    setSegment(head, x, z, headingX * front, headingZ * front);
    if (front > 0 && intrudes(shapes, head, startHead, headRoom)) return checked;
    if (step < chords - 1 && travelled - checked < GROUND_STEP / 2) continue;
    if (!stepOnto(terrain, walker, manner, x, z)) return checked;
    checked = travelled;
  }
  return length;
}

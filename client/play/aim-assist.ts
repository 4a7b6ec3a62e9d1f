import { distanceToBody } from '#common/creatures/body.ts';
import { directionOf } from '#common/math/angle.ts';
import { distance, type Point } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { SeenCreature } from '../replica/herd.ts';

const MAX_METRES = 60;
/** The stick starts to slow this far from a body, as an angle. */
const HALO_RADIANS = 0.06;
const SLOWEST_SHARE = 0.5;

const probe: Point = { x: 0, y: 0, z: 0 };

/** Of the living creature that the crosshair comes closest to: the angle of the miss, and how far off it is. */
export function nearestToSight(
  sight: Readonly<Point>,
  { yaw, pitch }: Aim,
  creatures: Iterable<SeenCreature>,
): { radians: number; metres: number } {
  const direction = directionOf(yaw, pitch);
  const nearest = { radians: Infinity, metres: Infinity };
  for (const { life, pose, groundY, scale, health } of creatures) {
    probe.x = pose.x;
    probe.y = groundY + (life.body.height * scale) / 2;
    probe.z = pose.z;
    const metres = distance(sight, probe);
    if (health === 0 || metres > MAX_METRES) continue;
    probe.x = sight.x + direction.x * metres;
    probe.y = sight.y + direction.y * metres;
    probe.z = sight.z + direction.z * metres;
    const radians = distanceToBody(life, pose, groundY, scale, probe) / metres;
    if (radians < nearest.radians) Object.assign(nearest, { radians, metres });
  }
  return nearest;
}

/** The share of its speed at which a stick turns the view: less over a creature. It never turns the view by itself. */
export function stickSpeedAt(sight: Readonly<Point>, aim: Aim, creatures: Iterable<SeenCreature>): number {
  return lerp(SLOWEST_SHARE, 1, smoothstep(0, HALO_RADIANS, nearestToSight(sight, aim, creatures).radians));
}

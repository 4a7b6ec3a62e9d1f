import { castRay } from '#common/collision/ray.ts';
import { directionOf } from '#common/math/angle.ts';
import { distance, type Point } from '#common/math/point.ts';
import type { Request } from '#common/protocol/from-player.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Replica } from '../replica/replica.ts';

/** Solids stop a ping within the first distance, and land or water within the second. */
const REACH_METRES = { solids: 40, land: 1500 };
const SKY_METRES = 100;
/** The share of the way so far by which each probe of the land goes on. */
const PROBE_GROWTH = 0.02;
/** A creature that is this near to the line of sight is the one that is meant. */
const LOOSE_AIM_RADIANS = 0.03;

type Along = (metres: number) => Point;

function metresToGround({ known: { terrain } }: Replica, along: Along): number | null {
  const near = castRay(terrain, along(0), along(REACH_METRES.solids));
  const stop = near.met ? distance(along(0), near) : Infinity;
  for (let metres = 1; metres < Math.min(stop, REACH_METRES.land); metres *= 1 + PROBE_GROWTH) {
    const { x, y, z } = along(metres);
    if (y < terrain.land.heightAt(x, z) || (y < terrain.land.waterAt(x, z) && y < along(0).y)) return metres;
  }
  return near.met ? stop : null;
}

/** A ping on the creature under the crosshair, or else on the spot where the line of sight ends. */
export function aimPing(replica: Replica, sight: Readonly<Point>, { yaw, pitch }: Aim): Request {
  const { x, y, z } = directionOf(yaw, pitch);
  const along: Along = (metres) => ({
    x: sight.x + x * metres,
    y: sight.y + y * metres,
    z: sight.z + z * metres,
  });
  let metres = metresToGround(replica, along);
  let creature: number | null = null;
  for (const { id, pose, groundY, life, scale } of replica.herd.values()) {
    const { height, front } = life.body;
    const middle = { x: pose.x, y: groundY + (height * scale) / 2, z: pose.z };
    const away = distance(sight, middle);
    const size = Math.max(height / 2, front / 2) * scale;
    const isAimedAt = distance(along(away), middle) < size + away * LOOSE_AIM_RADIANS;
    if (isAimedAt && away - size < (metres ?? Infinity)) [metres, creature] = [away, id];
  }
  return { kind: 'ping', ...along(metres ?? SKY_METRES), creature };
}

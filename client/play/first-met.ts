import type { Piece } from '#common/building/piece.ts';
import { solidOf } from '#common/building/shape.ts';
import { createContact, findContact } from '#common/collision/queries.ts';
import { distanceToBody } from '#common/creatures/body.ts';
import { directionOf } from '#common/math/angle.ts';
import { distance, type Point } from '#common/math/point.ts';
import { ARM_REACH } from '#common/rules/actor.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { SeenCreature } from '../replica/herd.ts';

/** The line of sight is a small sphere that advances by its own radius. */
const PROBE_METRES = 0.1;
/** It starts at the eyes, which are further from the ground than the hands are. */
const SIGHT_METRES = ARM_REACH + 2;
/** The size of what has no shape of its own, such as a stick or a fire. */
const LOOSE_METRES = 0.35;

const probe: Point = { x: 0, y: 0, z: 0 };
const contact = createContact();

export interface Shaped {
  readonly at: Readonly<Point>;
  readonly shape?: Piece | SeenCreature;
}

function isAtProbe({ at, shape }: Shaped): boolean {
  if (shape && 'life' in shape)
    return distanceToBody(shape.life, shape.pose, shape.groundY, shape.scale, probe) < PROBE_METRES;
  if (shape?.kind.solids.length || shape?.kind.door)
    return findContact([solidOf(shape)], probe, PROBE_METRES, contact);
  return distance(at, probe) < LOOSE_METRES;
}

/** The first thing whose own shape the line of sight meets. */
export function firstMet<Thing extends Shaped>(
  things: readonly Thing[],
  sight: Readonly<Point>,
  { yaw, pitch }: Aim,
): Thing | undefined {
  const direction = directionOf(yaw, pitch);
  for (let metres = 0; metres < SIGHT_METRES && things.length > 0; metres += PROBE_METRES) {
    probe.x = sight.x + direction.x * metres;
    probe.y = sight.y + direction.y * metres;
    probe.z = sight.z + direction.z * metres;
    const met = things.find(isAtProbe);
    if (met) return met;
  }
  return undefined;
}

import type { Spot } from '#common/movement/step-body.ts';
import { inSpace, type Spawns } from '#common/props/scatter-start.ts';
import type { Place, Spawn } from '#common/space/place.ts';

/** A place with a height means the floor at it, or within this far above it, and not a roof. */
const HEADROOM_METRES = 1;

export function spotOf({ x, y, z }: Spawn): Spot {
  return { x, z, ceiling: y === undefined ? undefined : y + HEADROOM_METRES };
}

export function spotAbove(place: Place, spawns: Spawns): Spot {
  return spotOf(inSpace(place, spawns));
}

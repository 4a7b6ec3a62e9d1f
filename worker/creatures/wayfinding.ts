import type { GroundPoint } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { findRoute } from '../pathing/route.ts';
import { findWaypoint } from '../pathing/waypoint.ts';
import { distanceTo, type Mind } from './mind.ts';
import { Mood } from './table.ts';

/** A hindered leg adds this to a creature's frustration, and a free one takes 1 away. */
const HINDRANCE = 2;
/** The frustration at which it looks for a route: near people, and with nobody to see. */
const NEAR_FRUSTRATION = 3;
const UNSEEN_FRUSTRATION = 7;
const MOST_FRUSTRATION = 9;
/** With nobody to see, it does not trouble to route to anything nearer than this many metres. */
const UNSEEN_LEAST_DISTANCE = 25;
/** The work that one decision may put into drawing charts. */
const ALLOWANCE = 2500;
/** Metres from a waypoint at which it has got there. */
const REACHED = 2;
/** How long a waypoint stands, how long it waits after finding no route, and the metres that it will go round. */
const CHASING = { waypointSeconds: 0.5, retrySeconds: 2, detour: 130 };
const WALKING = { waypointSeconds: 10, retrySeconds: 60, detour: 100 };
/** It also goes round by this many times the straight line. */
const DETOUR_SHARE = 5;

const waypoint: GroundPoint = { x: 0, z: 0 };

export function noteProgress({ table, slot }: Mind, isHindered: boolean): void {
  const frustration = table.frustration[slot] + (isHindered ? HINDRANCE : -1);
  table.frustration[slot] = Math.max(0, Math.min(MOST_FRUSTRATION, frustration));
}

function needsRoute(mind: Mind, goal: Readonly<GroundPoint>): boolean {
  const { table, slot, isNearPeople } = mind;
  if (mind.tick < table.routeTick[slot]) return false;
  if (table.waypointUntil[slot] > 0) return true;
  if (isNearPeople) return table.frustration[slot] >= NEAR_FRUSTRATION;
  return table.frustration[slot] >= UNSEEN_FRUSTRATION && distanceTo(mind, goal) > UNSEEN_LEAST_DISTANCE;
}

/**
 * Where to head for to reach `goal`. That is the goal itself until steering keeps being hindered, and
 * from then a route's next waypoint until the way is clear again.
 */
export function wayTo(mind: Mind, goal: Readonly<GroundPoint>): Readonly<GroundPoint> {
  const { creatures, table, slot, tick } = mind;
  waypoint.x = table.waypointX[slot];
  waypoint.z = table.waypointZ[slot];
  if (tick < table.waypointUntil[slot] && distanceTo(mind, waypoint) > REACHED) return waypoint;
  if (!needsRoute(mind, goal)) return goal;
  const errand = table.mood[slot] >= Mood.angry ? CHASING : WALKING;
  const limits = { longest: distanceTo(mind, goal) * DETOUR_SHARE + errand.detour, allowance: ALLOWANCE };
  const route = findRoute(creatures.atlas, table.species[slot], mind.pose, goal, limits);
  if (route.result === 'pending') return goal;
  if (route.result === 'none') table.routeTick[slot] = tick + toTicks(errand.retrySeconds);
  const isLastStretch =
    route.result !== 'none' && findWaypoint(creatures.atlas, table.species[slot], route.path, waypoint);
  if (route.result === 'none' || (isLastStretch && route.result === 'complete')) {
    table.waypointUntil[slot] = 0;
    table.frustration[slot] = 0;
    return goal;
  }
  table.waypointX[slot] = waypoint.x;
  table.waypointZ[slot] = waypoint.z;
  table.waypointUntil[slot] = tick + toTicks(errand.waypointSeconds);
  return waypoint;
}

import { castRay } from '#common/collision/ray.ts';
import { pointBetween, sweepBall } from '#common/creatures/hits.ts';
import { distance, type Point } from '#common/math/point.ts';
import { type Flight, flightAt, MAX_FLIGHT_TICKS } from '#common/rules/flight.ts';
import type { Harm } from '#common/space/arms.ts';
import type { Stack } from '#common/space/content.ts';
import type { SpaceState, World } from '../world.ts';
import { spill } from './bundles.ts';
import { friendsInDanger, type Hit, landHit, quarryNear, type Victim } from './hits.ts';
import { quarryAt } from './quarry.ts';

/** How thick a missile counts as, to a creature. */
const RADIUS = { shot: 0.15, thrown: 0.3 };
/** What is thrown falls this far short of what it met, so that it lies on the thrower's side of a wall. */
const REBOUND_METRES = 0.4;

export interface Missile extends Flight {
  readonly id: number;
  readonly shooter: number;
  readonly harm: Harm;
  /** How far behind the host its shooter's picture was. */
  readonly lagTicks: number;
  /** One of its thrower's `inFlight`, or null for an arrow. */
  readonly thrown: Stack | null;
}

/** Where a flight began as a victim sees it, who has moved on during the tick. */
function startSeenBy(space: SpaceState, { who, target }: Victim, from: Point, tick: number): Point {
  if (typeof who !== 'number') return from;
  const before = quarryAt(space, who, tick - 1);
  return {
    x: from.x + target.pose.x - before.pose.x,
    y: from.y + target.groundY - before.groundY,
    z: from.z + target.pose.z - before.pose.z,
  };
}

function firstHit(world: World, space: SpaceState, missile: Missile, from: Point, end: Point): Hit | null {
  const tick = world.tick - missile.lagTicks;
  const to = flightAt(missile, world.tick);
  const victims = [
    ...quarryNear(space, from, distance(from, to), tick),
    ...friendsInDanger(world, space, missile.shooter),
  ];
  let first: Hit | null = null;
  let firstShare = distance(from, end) / distance(from, to);
  for (const victim of victims) {
    const start = startSeenBy(space, victim, from, tick);
    const share = sweepBall(victim.target, start, to, missile.thrown ? RADIUS.thrown : RADIUS.shot);
    if (share === null || share > firstShare) continue;
    first = { ...victim, from: missile, at: pointBetween(start, to, share) };
    firstShare = share;
  }
  return first;
}

/** One who has left was saved with it, and will find it in their pack. */
function drop(world: World, space: SpaceState, thrown: Stack, from: Point, at: Point): void {
  const thrower = space.players.find(({ inFlight }) => inFlight.includes(thrown));
  if (!thrower) return;
  thrower.inFlight.splice(thrower.inFlight.indexOf(thrown), 1);
  spill(space, pointBetween(at, from, Math.min(1, REBOUND_METRES / distance(from, at))), [thrown]);
  world.isSaveUrgent = true;
}

function fly(world: World, space: SpaceState, missile: Missile): void {
  const from = flightAt(missile, world.tick - 1);
  const end = castRay(space.terrain, from, flightAt(missile, world.tick));
  const hit = firstHit(world, space, missile, from, end);
  if (!hit && !end.met && world.tick - missile.tick < MAX_FLIGHT_TICKS) return;

  const { x, y, z } = hit?.at ?? end;
  space.missiles.delete(missile);
  space.happenings.push({ kind: 'landed', arrow: missile.id, tick: world.tick, isStuck: !hit, x, y, z });
  if (missile.thrown) drop(world, space, missile.thrown, from, { x, y, z });
  if (hit) landHit(world, space, missile.shooter, hit, missile.harm);
}

export function flyMissiles(world: World, space: SpaceState): void {
  for (const missile of space.missiles) fly(world, space, missile);
}

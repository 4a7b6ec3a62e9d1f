import { distanceOnLeg } from '#common/creatures/leg.ts';
import { CELL_SIZE, cellNorth, cellWest } from '#common/grid.ts';
import { forwardX, forwardZ, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { randomUnit } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { MAX_GROUP_SIZE } from '#common/space/life.ts';
import { MAX_POPULATION } from '#common/space/limits.ts';
import { rechart } from '../pathing/chart.ts';
import { brake, MAX_LEG_LENGTH, SQUEEZING } from '../pathing/steer.ts';
import { isOpenAt } from '../pathing/terrain.ts';
import { clearLength } from '../pathing/trace.ts';
import { replanSoon, sleepUntil, wake } from './agenda.ts';
import { alarm } from './alarm.ts';
import { moveToFreeSpot, settleGroup } from './arrival.ts';
import { NONE } from './buckets.ts';
import { joinGroup } from './groups.ts';
import type { Habitat } from './habitat.ts';
import { findGroup, retire } from './lifecycle.ts';
import { enterMind, type Mind, moodOf } from './mind.ts';
import { stand } from './motion.ts';
import { slotsNear } from './nearby.ts';
import { findTrack } from './people.ts';
import { beginLife, claimSlot, putAt } from './slots.ts';
import { type Creatures, createState, kindOf, type SafeSpot } from './state.ts';
import { survey } from './surroundings.ts';
import { findSlot, focusOnPerson, idOf, MAX_SLOTS, Mood, NOBODY, Stage } from './table.ts';
import { wound } from './wounds.ts';

export * from './queries.ts';
export { createLedger, type Ledger, recordDueCreatures } from './ledger.ts';
export { recordCreatures, restoreCreatures } from './record.ts';
export type { Creatures } from './state.ts';
export { tickCreatures } from './tick.ts';

/** Slots beyond the population, for creatures that are spawned. */
const SPARE_SLOTS = 4096;
/** Metres within which a spawned creature joins a group of its own kind, or faces a person. */
const JOINING_DISTANCE = 20;
/** Metres from the asked spot within which a free one is sought. */
const SPAWN_SEARCH = 3;
/** Radians over which spawned creatures' headings differ. */
const SPAWN_VEER = 1.6;
/** A timid creature bolts from a noise within this many times its flight distance. */
const STARTLE_SHARE = 2;
const LISTENING_SECONDS = 2.5;

const slots: number[] = [];

interface Settlers extends GroundPoint {
  readonly species: number;
  readonly count: number;
}

export interface CreatureOptions {
  readonly seed: number;
  readonly population: number;
  readonly safeSpot: SafeSpot;
  /** Besides the population: so many of a species, which live around a spot. */
  readonly ranges?: readonly Settlers[];
}

export function settleRange(creatures: Creatures, range: Settlers): void {
  // They are besides the population, whose newcomers are still to come.
  const { count } = creatures.newcomers;
  for (let left = range.count; left > 0; left -= MAX_GROUP_SIZE)
    settleGroup(creatures, range.species, Math.min(left, MAX_GROUP_SIZE), range, 0);
  creatures.newcomers.count = count;
}

/** Takes away the creatures whose home is a range, and no birth makes them up. */
export function clearRange(creatures: Creatures, range: Omit<Settlers, 'count'> & { radius: number }): void {
  const { table, roles } = creatures;
  for (let slot = 0; slot < creatures.slotCount; slot++) {
    const isAtHome = length2(table.homeX[slot] - range.x, table.homeZ[slot] - range.z) <= range.radius;
    if (!isAtHome || table.native[slot] === 0 || table.species[slot] !== range.species || roles[slot])
      continue;
    table.native[slot] = 0;
    retire(creatures, slot);
  }
}

/** The population counts as alive at once, and takes its places over the first ticks, nearest first. */
export function createCreatures(
  habitat: Habitat,
  { seed, population, safeSpot, ranges = [] }: CreatureOptions,
): Creatures {
  if (!Number.isInteger(population) || population < 0 || population > MAX_POPULATION) {
    throw new RangeError(`The population must be a whole number from 0 to ${MAX_POPULATION}`);
  }
  const total = ranges.reduce((sum, { count }) => sum + count, population);
  const creatures = createState(habitat, seed, Math.min(MAX_SLOTS, total + SPARE_SLOTS), safeSpot);
  for (const range of ranges) settleRange(creatures, range);
  creatures.newcomers.count = habitat.species.length > 0 ? population : 0;
  return creatures;
}

/** It faces whoever is close by, more or less, so that it reacts to them as they would expect. */
function spawningYaw({ people, random }: Creatures, at: GroundPoint): number {
  const person = people.find((track) => groundDistance(track, at) < JOINING_DISTANCE);
  const veer = randomUnit(random);
  return person === undefined
    ? veer * TAU
    : yawTowards(person.x - at.x, person.z - at.z) + (veer - 0.5) * SPAWN_VEER;
}

/** Adds a creature at once and returns its id. With no free spot close by it starts there anyway, and walks clear. */
export function spawnCreature(creatures: Creatures, species: number, x: number, z: number): number {
  if (creatures.kinds[species] === undefined) throw new RangeError('There is no such species');

  const home = { x, z };
  const mate = findGroup(creatures, species, home, JOINING_DISTANCE);
  const isFull =
    creatures.slotCount - creatures.freeSlots.length + creatures.newcomers.count >= creatures.capacity;
  if (isFull) throw new Error('This space cannot hold any more creatures');
  const slot = claimSlot(creatures);
  beginLife(creatures, slot, species, home);
  putAt(creatures, slot, home, spawningYaw(creatures, home));
  if (isOpenAt(creatures.terrain, x, z)) moveToFreeSpot(creatures, slot, SPAWN_SEARCH);
  creatures.table.stage[slot] = Stage.present;
  if (mate !== NONE) joinGroup(creatures.table, slot, mate);
  wake(creatures, slot, 'arrival');
  return idOf(creatures.table, slot);
}

/** Says whether this blow killed it. A carcass or a stale id is left alone. */
export function hurtCreature(creatures: Creatures, id: number, damage: number, personId: number): boolean {
  const slot = findSlot(creatures.table, id);
  if (slot === NONE || creatures.table.health[slot] === 0 || !(damage > 0)) return false;
  const mind = enterMind(creatures, slot);
  const { x, z, yaw } = mind.pose;
  // A person who has since left is taken to have struck from the front.
  const from = findTrack(creatures.people, personId) ?? { x: x + forwardX(yaw), z: z + forwardZ(yaw) };
  return wound(mind, damage, focusOnPerson(personId), from);
}

/** Takes away a harvested carcass, or a living creature. A stale id is left alone. */
export function removeCreature(creatures: Creatures, id: number): void {
  const slot = findSlot(creatures.table, id);
  if (slot !== NONE) retire(creatures, slot);
}

/** A sudden sound that carries `radius` metres. Calm creatures look up, and timid ones close by bolt. */
export function hearNoise(creatures: Creatures, x: number, z: number, radius: number): void {
  for (const slot of slotsNear(creatures, x, z, radius, slots)) {
    if (creatures.table.health[slot] === 0) continue;
    const mind = enterMind(creatures, slot);
    const distance = length2(mind.pose.x - x, mind.pose.z - z);
    if (distance > mind.kind.life.senses.hearing || mind.current.isAloft) continue;
    if (distance < mind.kind.fleeDistance * STARTLE_SHARE) alarm(creatures, slot, NOBODY, { x, z });
    else if (moodOf(mind) === Mood.calm && mind.tick >= creatures.table.busyUntil[slot]) {
      stand(mind, 'alert', LISTENING_SECONDS);
      sleepUntil(creatures, slot, creatures.table.planTick[slot]);
    }
  }
}

/** Stops a creature whose leg now runs into something, as sharply as it must. */
function recheckLeg(mind: Mind): void {
  const { creatures, table, slot, current, tick } = mind;
  const left = distanceOnLeg(current, current.endTick) - distanceOnLeg(current, tick);
  if (left === 0 || current.isAloft || !isOpenAt(creatures.terrain, mind.pose.x, mind.pose.z)) return;
  survey(mind, left);
  const clear = clearLength(creatures.terrain, mind.walker, SQUEEZING, brake(mind, current), left);
  if (clear === left) return;
  table.blowTick[slot] = 0;
  table.busyUntil[slot] = 0;
  stand(mind, 'move', 0, clear);
  replanSoon(creatures, slot);
}

/** Call when a cell's obstacles, walls or fires change. The change counts at once. */
export function forgetObstacles(creatures: Creatures, cell: number): void {
  const { grid } = creatures.habitat.land;
  creatures.fires.cells[cell] = null;
  rechart(creatures.atlas, cell);
  const x = cellWest(grid, cell) + CELL_SIZE / 2;
  const z = cellNorth(grid, cell) + CELL_SIZE / 2;
  for (const slot of slotsNear(creatures, x, z, CELL_SIZE + MAX_LEG_LENGTH, slots)) {
    if (creatures.table.health[slot] === 0) continue;
    creatures.table.routeTick[slot] = 0;
    recheckLeg(enterMind(creatures, slot));
    if (kindOf(creatures, slot).fireDistance > 0) wake(creatures, slot, 'alarm');
  }
}

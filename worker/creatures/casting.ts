import { createPose } from '#common/creatures/leg.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { findFreeSpot } from '../pathing/free-spot.ts';
import { dropFromAgenda, wake } from './agenda.ts';
import { NONE, unfile } from './buckets.ts';
import { leaveGroup } from './groups.ts';
import { expectBirth } from './lifecycle.ts';
import { calmDown, enterMind, type Mind } from './mind.ts';
import { distanceToPeople } from './people.ts';
import type { Role } from './role.ts';
import { claimSlot, putAt } from './slots.ts';
import { type Creatures, kindOf } from './state.ts';
import { findSlot, idOf, MAX_SLOTS, Stage } from './table.ts';

// How the rules take single creatures in hand.

const spot = createPose();

export function slotOfId(id: number): number {
  return id & (MAX_SLOTS - 1);
}

/** Unlike `hasCreature`, this is also true of one that is hidden. */
export function isAlive({ table }: Creatures, id: number): boolean {
  const slot = slotOfId(id);
  return idOf(table, slot) === id && table.health[slot] > 0 && table.stage[slot] !== Stage.dormant;
}

export function roleOf(creatures: Creatures, id: number): Role | null {
  return isAlive(creatures, id) ? creatures.roles[slotOfId(id)] : null;
}

/** Has a living creature drop whatever it is doing, even a blow, and decide afresh. */
export function interrupt(creatures: Creatures, id: number): Mind {
  const mind = enterMind(creatures, slotOfId(id));
  calmDown(mind);
  mind.table.blowTick[mind.slot] = 0;
  mind.table.busyUntil[mind.slot] = 0;
  mind.table.planTick[mind.slot] = 0;
  if (findSlot(creatures.table, id) !== NONE) wake(creatures, mind.slot, 'alarm');
  return mind;
}

/** Gives a living creature a role, or with null makes it wild again. */
export function cast(creatures: Creatures, id: number, role: Role | null): void {
  creatures.roles[slotOfId(id)] = role;
  interrupt(creatures, id);
}

/** Parts a creature from its group and from the population, which a birth then makes up. */
export function takeFromTheWild(creatures: Creatures, id: number): void {
  const { table } = creatures;
  const slot = slotOfId(id);
  leaveGroup(table, slot);
  table.grownTick[slot] = 0;
  const heir = table.native[slot] === 1 ? claimSlot(creatures) : NONE;
  table.native[slot] = 0;
  const home = { x: table.homeX[slot], z: table.homeZ[slot] };
  if (heir !== NONE) expectBirth(creatures, heir, table.species[slot], home, creatures.tick + 1);
}

/** Takes a creature out of sight and out of play. It keeps its id until `putOnStage`. */
export function takeOffStage(creatures: Creatures, id: number): void {
  const slot = slotOfId(id);
  creatures.table.stage[slot] = Stage.returning;
  unfile(creatures.cells, slot);
  dropFromAgenda(creatures, slot);
}

/** Stands a creature on a spot at once, and makes that its home. */
export function putOnStage(creatures: Creatures, id: number, at: Readonly<GroundPoint>, yaw: number): void {
  const { table } = creatures;
  const slot = slotOfId(id);
  table.stage[slot] = Stage.present;
  table.homeX[slot] = at.x;
  table.homeZ[slot] = at.z;
  putAt(creatures, slot, at, yaw);
  interrupt(creatures, id);
}

/** The nearest spot `within` some metres where a species can stand, at least `apart` from every person. */
export function findRoom(
  creatures: Creatures,
  species: number,
  near: Readonly<GroundPoint>,
  within: number,
  apart = 0,
): GroundPoint | null {
  spot.x = near.x;
  spot.z = near.z;
  const isTaken = (x: number, z: number): boolean => distanceToPeople(creatures.people, x, z) < apart;
  const isFound = findFreeSpot(creatures.terrain, creatures.kinds[species].walker, spot, within, isTaken);
  return isFound ? { x: spot.x, z: spot.z } : null;
}

/** Sets a living creature's health, short of killing it. */
export function setHealth(creatures: Creatures, id: number, health: number): void {
  const { table } = creatures;
  const slot = slotOfId(id);
  const whole = Math.max(1, Math.min(kindOf(creatures, slot).life.health, Math.ceil(health)));
  if (whole !== table.health[slot]) table.revision[slot]++;
  table.health[slot] = whole;
}

import { createPiece, type Piece, piecesNear } from '#common/building/piece.ts';
import { floorAt } from '#common/collision/ray.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { ARM_REACH, FULL } from '#common/rules/actor.ts';
import { EMPTY_SLOTS, withAdded } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { dayOffsetFor, hourAt, isNight, NIGHT } from '#common/time.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { announce, changePieces } from './piece-store.ts';

const FOOD_ON_WAKING = 50;
const STEP_UP_METRES = 0.5;
const BEDSIDE_METRES = 2 * ARM_REACH;

function isAt(a: Readonly<Point>, b: Readonly<Point>): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** Makes a bed the player's own, and at night puts them to bed. */
export function rest(world: World, player: Player, bed: Piece): Refusal | null {
  if (bed.kind.role !== 'bed') return 'gone';
  player.visit.bed = { x: bed.x, y: bed.y, z: bed.z };
  player.isInBed = isNight(hourAt(world.tick, world.dayOffset));
  tell(player, { kind: 'rested', outcome: player.isInBed ? 'in-bed' : 'bed-claimed' });
  return null;
}

export function passNightIfAllSleep(world: World): void {
  const players = world.spaces.flatMap((space) => space.players);
  const isDark = isNight(hourAt(world.tick, world.dayOffset));
  for (const player of players) {
    const { bed } = player.visit;
    player.isInBed &&= isDark && bed !== null && groundDistance(player.body, bed) <= BEDSIDE_METRES;
  }
  if (players.length === 0 || !players.every(({ isInBed }) => isInBed)) return;
  world.dayOffset = dayOffsetFor(NIGHT.to + 1, world.tick);
  for (const player of players) tell(player, { kind: 'rested', outcome: 'morning' });
}

/** Moves the pack of whoever has died into a grave. In a space with no graves, the dead keep their packs. */
export function buryTheDead(world: World, space: SpaceState): void {
  for (const player of space.players) {
    const hasLostPack = player.health === 0 && player.slots.some(Boolean);
    const kind = hasLostPack && space.content.pieces.all.find(({ role }) => role === 'grave');
    if (!kind) continue;
    const { x, y, z } = player.body;
    const floor = Math.max(floorAt(space.terrain, x, z, y + STEP_UP_METRES), space.land.waterAt(x, z));
    const place = { x, y: Math.fround(floor), z };
    const grave = createPiece(space.ids.next++, kind, { ...place, yaw: 0 }, FULL_SUPPORT);
    changePieces(space, [{ ...grave, stored: player.slots }]);
    player.slots = EMPTY_SLOTS;
    player.visit.graves.push(place);
    world.isSaveUrgent = true;
  }
}

/** Each stack goes back to its old slot if that is free. What does not fit stays in the grave. */
export function recover(space: SpaceState, player: Player, grave: Piece): Refusal | null {
  const { graves } = player.visit;
  const mark = graves.findIndex((place) => isAt(place, grave));
  if (grave.kind.role !== 'grave' || mark < 0) return 'not-yours';
  const pack = player.slots;
  player.slots = pack.map((stack, slot) => stack ?? grave.stored[slot]);
  const left = grave.stored.map((stack, slot) => {
    if (!stack || !pack[slot]) return null;
    const fitted = withAdded(player.slots, stack);
    player.slots = fitted ?? player.slots;
    return fitted ? null : stack;
  });
  if (left.some(Boolean)) {
    changePieces(space, [{ ...grave, stored: left }]);
    return 'pack-full';
  }
  changePieces(space, [], [grave]);
  graves.splice(mark, 1);
  announce(space, 'dismantle', grave);
  return null;
}

/** Wakes a dead player at their bed if it still stands, or else at the start. */
export function revive(space: SpaceState, player: Player): void {
  const { visit } = player;
  const near = visit.bed ? piecesNear(space.pieces, space.land.grid, visit.bed.x, visit.bed.z, 0) : [];
  const bed = near.find(({ kind }) => kind.role === 'bed');
  if (!bed) visit.bed = null;
  player.health = FULL;
  player.food = Math.max(player.food, FOOD_ON_WAKING);
  player.destination = bed
    ? { x: bed.x, z: bed.z, ceiling: bed.y + STEP_UP_METRES }
    : space.content.space.spawns.start;
}

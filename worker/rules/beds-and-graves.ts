import { createPiece, type Piece, piecesNear } from '#common/building/piece.ts';
import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { ARM_REACH, FULL } from '#common/rules/actor.ts';
import { EMPTY_SLOTS, withAdded } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Stack } from '#common/space/content.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { dayOffsetFor, hourAt, isNight, NIGHT } from '#common/time.ts';
import { tell } from '../replication/news.ts';
import { isDowned } from '../together/rescue.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { announce, changePieces, removePieces } from './piece-store.ts';
import { isPresent } from './vitals.ts';

const FOOD_ON_WAKING = 50;
const STEP_UP_METRES = 0.5;
const MAX_BEDS = 16;
const BEDSIDE_METRES = 2 * ARM_REACH;

function bedAt(space: SpaceState, { x, z }: Readonly<GroundPoint>): Piece | undefined {
  return piecesNear(space.pieces, space.land.grid, x, z, 0).find(({ kind }) => kind.role === 'bed');
}

/** It is where they wake, and one of those that they can travel to. */
function claimBed({ visit }: Player, { x, y, z }: Piece): void {
  visit.bed = { x, y, z };
  visit.beds = [...visit.beds.filter((other) => other.x !== x || other.z !== z), { x, z }].slice(-MAX_BEDS);
}

/** Someone with no bed wakes at the first that they build. */
export function claimFirstBed(space: SpaceState, player: Player, built: Piece): void {
  const { bed } = player.visit;
  if (built.kind.role !== 'bed' || (bed && bedAt(space, bed))) return;
  claimBed(player, built);
  tell(player, { kind: 'rested', outcome: 'bed-claimed' });
}

function sendToBed(player: Player, { x, y, z }: Piece): void {
  player.destination = { x, z, ceiling: y + STEP_UP_METRES };
}

/** Takes a player and their pack from one bed to another that they have claimed. */
export function travel(space: SpaceState, player: Player, from: Piece, to: GroundPoint): Refusal | null {
  const { visit } = player;
  const claimed = visit.beds.find(({ x, z }) => x === to.x && z === to.z);
  if (from.kind.role !== 'bed' || !claimed) return 'not-yours';
  const bed = bedAt(space, claimed);
  if (!bed) {
    visit.beds = visit.beds.filter((other) => other !== claimed);
    return 'gone';
  }
  claimBed(player, from);
  claimBed(player, bed);
  sendToBed(player, bed);
  return null;
}

/** Makes a bed the player's own, and at night puts them to bed. */
export function rest(world: World, player: Player, bed: Piece): Refusal | null {
  if (bed.kind.role !== 'bed') return 'gone';
  claimBed(player, bed);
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
  // Someone whose page is hidden or asleep holds nobody up.
  const isKeepingNight = (player: Player): boolean => !player.isInBed && isPresent(player, world.tick);
  if (!players.some(({ isInBed }) => isInBed) || players.some(isKeepingNight)) return;
  world.dayOffset = dayOffsetFor(NIGHT.to + 1, world.tick);
  for (const player of players) tell(player, { kind: 'rested', outcome: 'morning' });
}

/** Moves a dead player's pack into a grave. In a space with no graves, the dead keep their packs. */
function bury(world: World, space: SpaceState, player: Player): void {
  const kind = player.slots.some(Boolean) && space.content.pieces.all.find(({ role }) => role === 'grave');
  if (!kind || space.settings.keepsInventory) return;
  const { x, y, z } = player.footing;
  const place = { x, y: Math.fround(Math.max(y, space.land.waterAt(x, z))), z };
  const grave = createPiece(space.ids.next++, kind, { ...place, yaw: 0 }, FULL_SUPPORT);
  changePieces(space, [{ ...grave, stored: player.slots }]);
  space.keepsakes.set(grave.id, { owner: player.identity, dormantStacks: [] });
  player.slots = EMPTY_SLOTS;
  player.visit.graves.push(place);
  world.isSaveUrgent = true;
}

export function buryTheDead(world: World, space: SpaceState): void {
  for (const player of space.players)
    if (player.health === 0 && !isDowned(player, world.tick)) bury(world, space, player);
}

/** Of two stacks with a claim to one slot. What was picked up on the way to a grave gives way to a tool. */
function inOrderOfClaim(carried: Stack | null, buried: Stack | null): [Stack | null, Stack | null] {
  const givesWay = !carried || (buried?.item.stackSize === 1 && carried.item.stackSize > 1);
  return givesWay ? [buried, carried] : [carried, buried];
}

/** Each stack goes back to its old slot if it can. What does not fit stays in the grave. */
export function recover(space: SpaceState, player: Player, pointedAt: Piece): Refusal | null {
  // Two graves on one spot look like one.
  const grave = piecesNear(space.pieces, space.land.grid, pointedAt.x, pointedAt.z, 0).find(
    ({ id }) => space.keepsakes.get(id)?.owner === player.identity,
  );
  if (!grave) return 'not-yours';
  const claims = player.slots.map((stack, slot) => inOrderOfClaim(stack, grave.stored[slot] ?? null));
  player.slots = claims.map(([first]) => first);
  const left = grave.stored.map((_, slot) => {
    const [, stack] = claims[slot];
    if (!stack) return null;
    const fitted = withAdded(player.slots, stack);
    player.slots = fitted ?? player.slots;
    return fitted ? null : stack;
  });
  if (left.some(Boolean)) {
    changePieces(space, [{ ...grave, stored: left }]);
    return 'pack-full';
  }
  const { graves } = player.visit;
  const mark = graves.findIndex(({ x, z }) => x === grave.x && z === grave.z);
  player.visit.graves = graves.filter((_, index) => index !== mark);
  removePieces(space, player, [grave]);
  announce(space, 'dismantle', grave);
  return null;
}

/** Wakes a dead player at their bed if it still stands, or else at the start. */
export function revive(world: World, space: SpaceState, player: Player): void {
  bury(world, space, player);
  player.drawnAtStep = null;
  const { visit } = player;
  const bed = visit.bed && bedAt(space, visit.bed);
  player.health = FULL;
  player.food = Math.max(player.food, FOOD_ON_WAKING);
  player.condition = { water: Math.max(player.condition.water, FOOD_ON_WAKING), warmth: FULL, meals: [] };
  player.ticksAlive = 0;
  Object.assign(player.body, { stamina: 1, winded: false });
  player.destination = space.content.space.spawns.start;
  if (bed) sendToBed(player, bed);
  else visit.bed = null;
}

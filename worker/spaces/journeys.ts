import { piecesNear, toWorld } from '#common/building/piece.ts';
import { messageOf } from '#common/errors.ts';
import { wrapAngle } from '#common/math/angle.ts';
import { tidyLine } from '#common/protocol/greeting.ts';
import { type Journey, MAX_CAUSE_LENGTH } from '#common/protocol/travel.ts';
import { recordWorld } from '../records/record-world.ts';
import { missingSpawn, readmit } from '../replication/admit.ts';
import { spend } from '../replication/allowances.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import type { Atlas } from './atlas.ts';
import { bringAlong, escortOf } from './escort.ts';
import { playersIn, spaceOf } from './party.ts';

const AT_PORTAL_METRES = 2.5;
const TOO_OFTEN = 'Wait a moment before you travel again.';
const FALLEN = 'You cannot travel until you are on your feet.';

function strand(player: Player, cause: string): void {
  tell(player, { kind: 'stranded', cause: tidyLine(cause, MAX_CAUSE_LENGTH) });
}

/** Someone who leaves by a portal comes back out of it, facing the way that they came. */
function turnAtPortal({ pieces, land }: SpaceState, player: Player): void {
  const { body, input } = player;
  const portal = piecesNear(pieces, land.grid, body.x, body.z, AT_PORTAL_METRES).find(
    ({ kind }) => kind.opening,
  );
  if (!portal) return;
  const cameFromFront = Math.cos(input.yaw - portal.yaw) > 0;
  const { x, z } = toWorld(portal, [0, 0, cameFromFront ? AT_PORTAL_METRES : -AT_PORTAL_METRES]);
  Object.assign(body, { x, y: Math.max(body.y, land.heightAt(x, z)), z });
  player.input = { ...input, yaw: wrapAngle(portal.yaw + (cameFromFront ? Math.PI : 0)) };
}

/** The character is recorded in one space and read in the other, all between two ticks. */
function cross(world: World, player: Player, to: SpaceState, spawn: string | null): void {
  const from = spaceOf(world, player);
  if (!from || player.hasLeft) return;
  const escort = from === to ? [] : escortOf(from, player);
  turnAtPortal(from, player);
  recordWorld(world);
  from.players.splice(from.players.indexOf(player), 1);
  // Whatever still knows them here, such as a mount, lets go of them as it does of anyone who leaves.
  player.hasLeft = true;
  if (player.isOwner) from.edits.isOpen = false;
  bringAlong(from, to, readmit(world, to, player, spawn), escort);
  recordWorld(world);
}

async function setOut(world: World, atlas: Atlas, player: Player, journey: Journey): Promise<void> {
  const { address, spawn, isNow } = journey;
  try {
    if (!player.isOwner && !spend(player.feed.allowances, 'journeys')) throw new Error(TOO_OFTEN);
    const to = await atlas.open(address, player.isOwner ? null : player.name);
    if (!isNow) return;
    const objection = player.health === 0 ? FALLEN : missingSpawn(to, spawn);
    if (objection) throw new Error(objection);
    cross(world, player, to, spawn);
  } catch (error) {
    if (isNow) strand(player, messageOf(error));
  }
}

/** Starts each journey that a player has asked for since the last tick. */
export function startJourneys(world: World, atlas: Atlas): void {
  for (const player of playersIn(world)) {
    if (player.journey) void setOut(world, atlas, player, player.journey);
    player.journey = null;
  }
}

/** Brings everyone out of a space whose files can no longer be had. */
export function evacuate(world: World, space: SpaceState, cause: string): void {
  for (const player of space.players.slice()) {
    strand(player, cause);
    cross(world, player, world.spaces[0], null);
  }
}

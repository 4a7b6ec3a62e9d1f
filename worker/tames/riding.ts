import { castRay } from '#common/collision/ray.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { setBodyDown, type Spot } from '#common/movement/step-body.ts';
import { isWalledOff } from '#common/rules/checks.ts';
import { withRemoved } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { findRoom, putOnStage, takeOffStage } from '../creatures/casting.ts';
import { noteDeed } from '../rules/goals.ts';
import type { Player, SpaceState } from '../world.ts';
import { announce, mountOf, type Tame } from './tames.ts';
import { isDown, train } from './vigour.ts';

/** Metres between a mount's flank and a rider who has got off, and the furthest drop that they take. */
const ALIGHTING = { gap: 0.9, drop: 2 };
/** Metres within which a mount that is left where it cannot stand moves to where it can. */
const STANDING_SEARCH = 30;
/** Nobody mounts a flyer that is higher than this. */
const MOUNTING_HEIGHT = 1;
const EXPERIENCE_PER_METRE = 0.04;

export function saddle(space: SpaceState, player: Player, tame: Tame): Refusal | null {
  const { riding } = tame.taming;
  if (!riding || tame.isSaddled) return 'gone';
  const slots = withRemoved(player.slots, { item: space.content.items.named(riding.saddle), count: 1 });
  if (!slots) return 'needs-saddle';
  player.slots = slots;
  tame.isSaddled = true;
  tame.revision++;
  announce(space, 'saddled', tame);
  return null;
}

/** From here on the tame is its rider's body, and no creature. */
function seat(space: SpaceState, player: Player, tame: Tame): void {
  takeOffStage(space.creatures, tame.id);
  player.body.mount = tame.species.index;
  player.body.heading = Math.fround(tame.place.yaw);
  tame.rider = player;
  tame.foe = null;
  tame.chore = null;
  tame.revision++;
  space.tames.mounts.set(player.identity, tame.id);
}

export function mount(space: SpaceState, player: Player, tame: Tame): Refusal | null {
  const { place, taming } = tame;
  const { body } = player;
  if (!taming.riding || !tame.isSaddled) return 'needs-saddle';
  if (isDown(tame, space.creatures.tick)) return 'tame-is-down';
  const surface = Math.max(space.land.heightAt(place.x, place.z), space.land.waterAt(place.x, place.z));
  const back = { ...place, y: Math.max(place.y, body.y) + taming.riding.build.stepHeight };
  if (tame.rider || body.mount !== null || place.y > surface + MOUNTING_HEIGHT) return 'gone';
  if (isWalledOff(space, player, back)) return 'too-far';
  seat(space, player, tame);
  setBodyDown(body, { ...place, ceiling: place.y + MOUNTING_HEIGHT }, taming.riding.build, space.terrain);
  noteDeed(player, 'ride', tame.species.id, 1);
  announce(space, 'mounted', tame);
  return null;
}

/** The tame becomes a creature again, where its rider left it. */
function unseat({ creatures }: SpaceState, tame: Tame): void {
  const { place, species } = tame;
  const room = findRoom(creatures, species.index, place, STANDING_SEARCH) ?? place;
  Object.assign(tame.post, { x: room.x, z: room.z });
  Object.assign(place, room, { y: creatures.habitat.land.heightAt(room.x, room.z) });
  tame.rider = null;
  tame.blow = null;
  tame.revision++;
  putOnStage(creatures, tame.id, room, place.yaw);
}

/** At either flank if there is footing there and no wall between, or else on the mount's own spot. */
function alightingSpot({ terrain, land }: SpaceState, { body }: Player, tame: Tame): Spot {
  const metres = tame.species.life.body.radius + ALIGHTING.gap;
  const from = { x: body.x, y: body.y + ALIGHTING.drop, z: body.z };
  const flanks = [1, -1].map((side) => ({
    x: body.x + forwardX(body.heading + (side * Math.PI) / 2) * metres,
    y: from.y,
    z: body.z + forwardZ(body.heading + (side * Math.PI) / 2) * metres,
  }));
  const hasFooting = ({ x, z }: Spot): boolean =>
    Math.max(land.heightAt(x, z), land.waterAt(x, z)) > body.y - ALIGHTING.drop;
  const { x, z } = flanks.find((to) => hasFooting(to) && castRay(terrain, from, to).met === null) ?? from;
  return { x, z, ceiling: from.y };
}

function alight(space: SpaceState, player: Player, tame: Tame): void {
  const { body } = player;
  Object.assign(tame.place, { x: body.x, y: body.y, z: body.z, yaw: body.heading });
  setBodyDown(body, alightingSpot(space, player, tame), space.content.space.hunter.build, space.terrain);
  body.mount = null;
  space.tames.mounts.delete(player.identity);
  unseat(space, tame);
}

export function dismount(space: SpaceState, player: Player): Refusal | null {
  const tame = mountOf(space, player);
  if (!tame) return null;
  if (player.body.mode === 'fly' || player.body.mode === 'air') return 'land-first';
  alight(space, player, tame);
  return null;
}

/** Keeps a ridden tame with its rider, and parts them when either falls or the rider leaves the game. */
export function carry(space: SpaceState, tame: Tame, rider: Player): void {
  const { body } = rider;
  Object.assign(tame.place, { x: body.x, y: body.y, z: body.z, yaw: body.heading });
  train(space, tame, length2(body.velocityX, body.velocityZ) * TICK_SECONDS * EXPERIENCE_PER_METRE);
  if (!space.players.includes(rider)) unseat(space, tame);
  else if (rider.health === 0 || isDown(tame, space.creatures.tick)) alight(space, rider, tame);
}

/** Someone who left in the saddle comes back in it. If it is taken they are set on the ground, and never dropped. */
export function resumeRide(space: SpaceState, player: Player): void {
  const { mounts, all } = space.tames;
  const id = mounts.get(player.identity);
  if (id === undefined || player.body.mount !== null) return;
  const tame = all.get(id);
  if (tame?.isSaddled && tame.taming.riding && !tame.rider && !player.destination) {
    seat(space, player, tame);
    if (tame.taming.riding.build.beast?.flightSpeed) player.body.mode = 'fly';
    return;
  }
  mounts.delete(player.identity);
  player.destination ??= { x: player.body.x, z: player.body.z };
}

import { groundDistance } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { ARM_REACH, isWithin } from '#common/rules/actor.ts';
import { canGain, isBuiltOff, isRefusal, isWalledOff } from '#common/rules/checks.ts';
import { findBlow, nearestOnCarcass, WIND_UP_SECONDS, weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { stacksOf } from '#common/space/content.ts';
import { STEPS_PER_SECOND, toTicks } from '#common/time.ts';
import { hasCreature, healthOf, removeCreature } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';
import { hew } from './gathering.ts';
import { friendsInDanger, type Hit, landHit, quarryNear } from './hits.ts';
import { quarryAt } from './quarry.ts';
import { withVigour } from './vigour.ts';
import { wearHeld } from './wear.ts';

/** A blow is judged at the moment that its player saw, but no further back than this. */
export const MAX_REWIND_TICKS = 10;
/** Everyone this close to a harvest gets a share of it. */
const SHARING_METRES = 15;

export function windUp(space: SpaceState, player: Player, seenTick: number): void {
  player.blow = {
    landsAtStep: player.appliedSteps + WIND_UP_SECONDS * STEPS_PER_SECOND,
    seenTick: seenTick + toTicks(WIND_UP_SECONDS),
    weapon: withVigour(player, weaponOf(space.content, player)),
  };
}

/** Lands the player's blow, if its wind-up is over, on the nearest creature in its way, or else on a tree or a rock. */
export function landBlow(world: World, space: SpaceState, player: Player): void {
  const { blow, body } = player;
  if (!blow || player.appliedSteps < blow.landsAtStep) return;
  player.blow = null;
  if (player.health === 0) return;

  const tick = clamp(blow.seenTick, world.tick - MAX_REWIND_TICKS, world.tick);
  let nearest: Hit | null = null;
  const { weapon } = blow;
  for (const victim of [
    ...quarryNear(space, body, weapon.reach, tick),
    ...friendsInDanger(world, space, player.id),
  ]) {
    const at = findBlow(body, player.input, weapon.reach, victim.target);
    if (!at || (nearest && groundDistance(at, body) >= groundDistance(nearest.at, body))) continue;
    if (!isWalledOff(space, player, at)) nearest = { ...victim, at, from: body };
  }
  if (nearest) landHit(world, space, player.id, nearest, weapon);
  if (nearest || hew(world, space, player, weapon)) wearHeld(player);
}

/** Splits a carcass evenly among those nearby who have room. The harvester gets what does not divide. */
export function harvest(
  world: World,
  space: SpaceState,
  player: Player,
  creature: number,
  slack: number,
): Refusal | null {
  if (!hasCreature(space.creatures, creature) || healthOf(space.creatures, creature) > 0) return 'gone';
  const carcass = quarryAt(space, creature, world.tick);
  const at = nearestOnCarcass(player.body, carcass);
  if (!isWithin(player, at, ARM_REACH + slack) || isBuiltOff(space, player, at)) return 'too-far';

  const whole = stacksOf(space.content.items, carcass.life.harvest);
  const friends = space.players.filter(
    (other) =>
      other !== player &&
      other.health > 0 &&
      groundDistance(other.body, player.body) <= SHARING_METRES &&
      !isRefusal(canGain(other.slots, whole)),
  );
  const share = whole.map(({ item, count }) => ({ item, count: Math.floor(count / (friends.length + 1)) }));
  const rest = whole.map(({ item, count }, index) => ({
    item,
    count: count - share[index].count * friends.length,
  }));

  for (const taker of [player, ...friends]) {
    const gain = canGain(taker.slots, taker === player ? rest : share.filter(({ count }) => count > 0));
    // Only the harvester, who comes first, can lack room, so nothing has been handed out yet.
    if (isRefusal(gain)) return gain;
    applyGain(space, taker, gain);
  }
  removeCreature(space.creatures, creature);
  return null;
}

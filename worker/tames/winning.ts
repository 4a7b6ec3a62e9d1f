import { createPose } from '#common/creatures/leg.ts';
import { turnToFace } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { withRemoved } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Species } from '#common/space/content.ts';
import type { Taming } from '#common/space/taming.ts';
import { helpingFor, MAX_TAMES_PER_OWNER, touchOn, trustFrom } from '#common/tames/rules.ts';
import { toTicks } from '#common/time.ts';
import { isAlive, roleOf, slotOfId } from '../creatures/casting.ts';
import { creaturesNear, hasCreature, legOf, poseAt, speciesOf, youthOf } from '../creatures/creatures.ts';
import { noteDeed } from '../rules/goals.ts';
import { quarryAt } from '../rules/quarry.ts';
import type { Player, SpaceState } from '../world.ts';
import { adopt, nameFor, tamesOwnedBy } from './adopt.ts';
import { captiveOf, OUT_TICKS, restrain } from './subdue.ts';
import { announce, type Captive, type Tame } from './tames.ts';
import { nourish } from './vigour.ts';

// Winning a wild creature's trust: tempting it close, and feeding it.

/** Further than any timid creature bolts from a crouching person. */
const TEMPTING_METRES = 28;
const LOSING_METRES = 36;
/** What being out of the player's gaze, and having been fed, count for against distance. */
const METRES_PER_RADIAN = 40;
const METRES_PER_TRUST = 160;
const GAZE_RADIANS = { at: 0.5, away: 1.2 };
const CHEWING_TICKS = toTicks(5);
const TRUSTING_TICKS = toTicks(600);

const pose = createPose();
const nearby: number[] = [];

function speciesWithId({ content, creatures }: SpaceState, creature: number): Species {
  return content.species.all[speciesOf(creatures, creature)];
}

function metresBetween({ creatures }: SpaceState, { body }: Player, creature: number): number {
  return groundDistance(poseAt(creatures, creature, creatures.tick, pose), body);
}

function offersFood(player: Player, taming: Taming | undefined): boolean {
  const isGentle = player.health > 0 && !player.input.sprint && player.body.mount === null;
  return isGentle && taming?.way === 'win-over' && trustFrom(taming, heldItem(player)) > 0;
}

/** The young keep to their herd, and the lately wounded trust nobody. */
function isTemptable(space: SpaceState, player: Player, creature: number): boolean {
  const { creatures } = space;
  return (
    offersFood(player, speciesWithId(space, creature).taming) &&
    isAlive(creatures, creature) &&
    roleOf(creatures, creature) === null &&
    youthOf(creatures, creature) === 0 &&
    creatures.tick >= creatures.table.healingTick[slotOfId(creature)] &&
    !legOf(creatures, creature).isAloft
  );
}

function radiansOffGaze({ creatures }: SpaceState, { body, input }: Player, creature: number): number {
  return Math.abs(turnToFace(body, input.yaw, poseAt(creatures, creature, creatures.tick, pose)));
}

/** One that has eaten from a hand before comes first, and then one that the player looks at. */
function keenestFor(space: SpaceState, player: Player): number | undefined {
  const { body, input } = player;
  if (!input.crouch && body.mode !== 'swim') return undefined;
  const reluctance = (creature: number): number =>
    metresBetween(space, player, creature) +
    radiansOffGaze(space, player, creature) * METRES_PER_RADIAN -
    (space.tames.captives.get(creature)?.trust ?? 0) * METRES_PER_TRUST;
  return creaturesNear(space.creatures, body.x, body.z, TEMPTING_METRES, nearby)
    .filter((creature) => isTemptable(space, player, creature))
    .toSorted((a, b) => reluctance(a) - reluctance(b))
    .at(0);
}

/** Whether the player has turned from an unfed creature to one of another species. */
function isPassedOver(space: SpaceState, player: Player, creature: number, { trust }: Captive): boolean {
  if (trust > 0 || radiansOffGaze(space, player, creature) < GAZE_RADIANS.away) return false;
  const rival = keenestFor(space, player);
  return (
    rival !== undefined &&
    speciesWithId(space, rival) !== speciesWithId(space, creature) &&
    radiansOffGaze(space, player, rival) < GAZE_RADIANS.at
  );
}

/** One creature at a time comes to a player who crouches or swims with its food in hand. */
export function tempt(space: SpaceState, player: Player): void {
  for (const [creature, captive] of space.tames.captives) {
    if (captive.temptedBy !== player.id || !hasCreature(space.creatures, creature)) continue;
    const isNear = metresBetween(space, player, creature) < LOSING_METRES;
    const isOffered = isNear && offersFood(player, speciesWithId(space, creature).taming);
    if (isOffered && !isPassedOver(space, player, creature, captive)) return;
    captive.temptedBy = null;
  }
  const keenest = keenestFor(space, player);
  if (keenest === undefined) return;
  const captive = captiveOf(space, keenest);
  captive.temptedBy = player.id;
  restrain(space, keenest, captive);
}

/** Takes one helping from the pack, and returns its trust. */
function serve(player: Player, taming: Taming): number {
  const item = helpingFor(player, taming);
  if (item) player.slots = withRemoved(player.slots, { item, count: 1 }) ?? player.slots;
  return trustFrom(taming, item);
}

function refusalToEat(space: SpaceState, player: Player, captive: Captive, taming: Taming): Refusal | null {
  const { tick } = space.creatures;
  if (tick >= captive.outUntil && captive.temptedBy === null) return 'gone';
  if (tick < captive.chewsUntil) return 'still-eating';
  if (tamesOwnedBy(space, player.identity).length >= MAX_TAMES_PER_OWNER) return 'too-many-tames';
  return helpingFor(player, taming) ? null : 'no-feed';
}

/** Gives a helping to a creature that is senseless or tempted. Whoever gives the last one owns it. */
export function feedCaptive(space: SpaceState, player: Player, id: number, slack: number): Refusal | null {
  const { creatures, tames } = space;
  const captive = tames.captives.get(id);
  if (!captive || !hasCreature(creatures, id) || !isAlive(creatures, id)) return 'gone';
  const species = speciesWithId(space, id);
  const { taming } = species;
  const quarry = quarryAt(space, id, creatures.tick);
  if (!taming) return 'gone';
  if (!touchOn(player, quarry, slack)) return 'too-far';
  const refusal = refusalToEat(space, player, captive, taming);
  if (refusal) return refusal;

  captive.trust += serve(player, taming);
  captive.chewsUntil = creatures.tick + CHEWING_TICKS;
  captive.trustsUntil = creatures.tick + TRUSTING_TICKS;
  if (creatures.tick < captive.outUntil) captive.outUntil = creatures.tick + OUT_TICKS;
  const place = { x: quarry.pose.x, y: quarry.groundY, z: quarry.pose.z, yaw: quarry.pose.yaw };
  const isWon = captive.trust >= taming.trust;
  announce(space, isWon ? 'tamed' : 'fed', { id, species, place });
  if (!isWon) return null;
  adopt(space, { id, owner: player.identity, species, taming, name: nameFor(space, taming), place });
  noteDeed(player, 'tame', species.id, 1);
  return null;
}

export function feedTame(space: SpaceState, player: Player, tame: Tame): Refusal | null {
  if (tame.health >= tame.species.life.health && space.creatures.tick >= tame.downUntil)
    return 'tame-is-well';
  const trust = serve(player, tame.taming);
  if (trust === 0) return 'no-feed';
  nourish(tame, trust);
  announce(space, 'fed', tame);
  return null;
}

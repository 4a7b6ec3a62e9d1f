import { clamp } from '#common/math/scalar.ts';
import { encode } from '#common/protocol/codec.ts';
import { MAX_CREATURES_PER_UPDATE } from '#common/protocol/creature-changes.ts';
import { type FriendState, updateCodec } from '#common/protocol/from-host.ts';
import { heldItem } from '#common/rules/actor.ts';
import { shownSeconds } from '#common/rules/gesture.ts';
import { toTicks } from '#common/time.ts';
import { countAlive } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { refill } from './allowances.ts';
import { takeCreatureChanges } from './creature-feed.ts';
import { takeFriends } from './friend-feed.ts';

const MAX_UNACKNOWLEDGED_UPDATES = toTicks(1);
const TRICKLE_TICKS = toTicks(0.5);
/** Rather more than a change takes. The nearest creature is sent even when the budget is spent. */
const BYTES_PER_CREATURE = 28;
const LEAST_CREATURES_PER_UPDATE = 1;

function asFriend(player: Player, tick: number): FriendState {
  const { id, body, input, gesture } = player;
  return {
    id,
    x: body.x,
    y: body.y,
    z: body.z,
    yaw: input.yaw,
    pitch: input.pitch,
    mode: body.mode,
    crouching: input.crouch,
    dead: player.health === 0,
    heldItem: heldItem(player)?.index ?? null,
    gesture:
      gesture && tick - gesture.startTick <= toTicks(shownSeconds(gesture.name))
        ? { name: gesture.name, ticksAgo: tick - gesture.startTick }
        : null,
  };
}

/** A guest who has stopped acknowledging gets a trickle, so that a slow link never fills with stale updates. */
function isBackedUp({ isOwner, feed }: Player): boolean {
  const isBehind = !isOwner && feed.updateNumber - feed.acknowledged >= MAX_UNACKNOWLEDGED_UPDATES;
  return isBehind && feed.quietTicks < TRICKLE_TICKS;
}

/** The owner's link is no network, and needs no budget. */
function roomForCreatures({ isOwner, feed }: Player): number {
  if (isOwner) return MAX_CREATURES_PER_UPDATE;
  const fitting = Math.floor(feed.allowances.sentBytes / BYTES_PER_CREATURE);
  return clamp(fitting, LEAST_CREATURES_PER_UPDATE, MAX_CREATURES_PER_UPDATE);
}

/** Sends each player their own body, their friends, and the creatures around them. */
export function sendUpdates({ tick }: World, space: SpaceState): void {
  const everyone = space.players
    .filter(({ destination }) => !destination)
    .map((player) => asFriend(player, tick));
  const creaturesAlive = countAlive(space.creatures);
  for (const player of space.players) {
    const { id, link, feed, body, appliedSteps } = player;
    refill(feed.allowances);
    feed.quietTicks++;
    if (player.destination || isBackedUp(player)) continue;
    const number = ++feed.updateNumber;
    const others = everyone.filter((friend) => friend.id !== id);
    const friends = takeFriends(feed.friends, others, body, number);
    const dispatch = {
      tick,
      update: number,
      acknowledged: feed.acknowledged,
      room: roomForCreatures(player),
    };
    const creatures = takeCreatureChanges(feed.creatures, space.creatures, body, dispatch);
    const bytes = encode(updateCodec, {
      stay: player.stay,
      number,
      tick,
      appliedSteps,
      body,
      friends,
      creaturesAlive,
      creatures,
    });
    feed.quietTicks = 0;
    feed.allowances.sentBytes -= bytes.length;
    link.send('fast', bytes);
  }
}

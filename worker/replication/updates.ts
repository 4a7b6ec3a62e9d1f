import { encode } from '#common/protocol/codec.ts';
import { type FriendState, updateCodec } from '#common/protocol/from-host.ts';
import { heldItem } from '#common/rules/actor.ts';
import { LONGEST_GESTURE_SECONDS } from '#common/rules/gesture.ts';
import { toTicks } from '#common/time.ts';
import { countAlive } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { takeCreatureChanges } from './creature-feed.ts';

const GESTURE_TICKS = toTicks(LONGEST_GESTURE_SECONDS);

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
      gesture && (tick - gesture.startTick <= GESTURE_TICKS || player.drawnAtStep !== null) ? gesture : null,
  };
}

/** Sends each player their own body, their friends, and the creatures around them. */
export function sendUpdates({ tick }: World, space: SpaceState): void {
  const present = space.players.filter(({ destination }) => !destination);
  const everyone = present.map((player) => asFriend(player, tick));
  const creaturesAlive = countAlive(space.creatures);
  for (const { id, link, feed, body, appliedSteps } of present) {
    const number = ++feed.updateNumber;
    const friends = everyone.filter((friend) => friend.id !== id);
    const creatures = takeCreatureChanges(feed.creatures, space.creatures, body, tick, number);
    link.send(
      'fast',
      encode(updateCodec, { number, tick, appliedSteps, body, friends, creaturesAlive, creatures }),
    );
  }
}

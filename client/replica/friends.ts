import { lerpAngle } from '#common/math/angle.ts';
import { distance } from '#common/math/point.ts';
import { clamp, lerp } from '#common/math/scalar.ts';
import type { FriendState } from '#common/protocol/from-host.ts';
import type { Content } from '#common/space/content.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { createSeenHunter, type SeenHunter } from './hunter.ts';

const KEPT_SAMPLES = 12;
/** A friend who moves further than this between two updates has teleported. */
const TELEPORT_METRES = 20;

type Sample = FriendState & { tick: number };

export interface Friend extends SeenHunter {
  /** Oldest first, and never empty. */
  readonly samples: Sample[];
}

export type Friends = Map<number, Friend>;

export function seeFriends(friends: Friends, states: readonly FriendState[], tick: number): void {
  for (const id of friends.keys()) if (!states.some((state) => state.id === id)) friends.delete(id);
  for (const state of states) {
    const { id, x, y, z } = state;
    const friend = friends.get(id) ?? { ...createSeenHunter(id), x, y, z, samples: [] };
    friends.set(id, friend);
    if (friend.samples.push({ ...state, tick }) > KEPT_SAMPLES) friend.samples.shift();
  }
}

/** Puts a friend between the two updates around `tick`. */
export function advanceFriend(friend: Friend, content: Content, tick: number): void {
  const { samples } = friend;
  const later = samples.findIndex((sample) => sample.tick >= tick);
  const toIndex = later < 0 ? samples.length - 1 : later;
  const to = samples[toIndex];
  const before = samples[Math.max(0, toIndex - 1)];
  const from = distance(before, to) > TELEPORT_METRES ? to : before;
  const span = Math.max(1, to.tick - from.tick);
  const amount = clamp((tick - from.tick) / span, 0, 1);

  friend.x = lerp(from.x, to.x, amount);
  friend.y = lerp(from.y, to.y, amount);
  friend.z = lerp(from.z, to.z, amount);
  friend.yaw = lerpAngle(from.yaw, to.yaw, amount);
  friend.pitch = lerp(from.pitch, to.pitch, amount);
  friend.velocityX = (to.x - from.x) / (span * TICK_SECONDS);
  friend.velocityZ = (to.z - from.z) / (span * TICK_SECONDS);
  friend.mode = to.mode;
  friend.crouching = to.crouching;
  friend.dead = to.dead;
  friend.held = to.heldItem === null ? null : (content.items.all.at(to.heldItem) ?? null);
  friend.gesture = to.gesture?.name ?? null;
  friend.gestureSeconds = Math.max(0, tick - (to.gesture?.startTick ?? tick)) * TICK_SECONDS;
}

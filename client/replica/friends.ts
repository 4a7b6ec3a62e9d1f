import { lerpAngle } from '#common/math/angle.ts';
import { distance } from '#common/math/point.ts';
import { clamp, damp, lerp } from '#common/math/scalar.ts';
import type { FriendState } from '#common/protocol/from-host.ts';
import type { Content } from '#common/space/content.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { createSeenHunter, type SeenHunter } from './hunter.ts';

const KEPT_SAMPLES = 12;
/** A friend who moves further than this between two updates has teleported. */
const TELEPORT_METRES = 20;
/** A friend who is reported seldom is shown that much further in the past, up to this many ticks. */
const MAX_LAG_TICKS = 12;
const LAG_EASE_PER_SECOND = 0.7;

type Sample = FriendState & { tick: number };

export interface Friend extends SeenHunter {
  /** Oldest first, and never empty. */
  readonly samples: Sample[];
  lagTicks: number;
}

export type Friends = Map<number, Friend>;

type Roster = ReadonlyMap<number, unknown>;

/** An update carries only some friends, so it is the roster that says who is there. */
export function forgetLeavers(friends: Friends, roster: Roster): void {
  for (const id of friends.keys()) if (!roster.has(id)) friends.delete(id);
}

export function seeFriends(
  friends: Friends,
  roster: Roster,
  states: readonly FriendState[],
  tick: number,
): void {
  for (const state of states) {
    const { id, x, y, z } = state;
    if (!roster.has(id)) continue;
    const friend = friends.get(id) ?? { ...createSeenHunter(id), x, y, z, samples: [], lagTicks: 0 };
    friends.set(id, friend);
    if (friend.samples.push({ ...state, tick }) > KEPT_SAMPLES) friend.samples.shift();
  }
}

/** The ticks between reports, beyond the one that the picture's own delay allows for. */
function lagOf(samples: readonly Sample[]): number {
  const meanGap = (samples[samples.length - 1].tick - samples[0].tick) / Math.max(1, samples.length - 1);
  return clamp(meanGap - 1, 0, MAX_LAG_TICKS);
}

/** Puts a friend between the two updates around the moment that they are shown at. */
export function advanceFriend(
  friend: Friend,
  content: Content,
  shownTick: number,
  deltaSeconds: number,
): void {
  const { samples } = friend;
  friend.lagTicks = damp(friend.lagTicks, lagOf(samples), LAG_EASE_PER_SECOND, deltaSeconds);
  const tick = shownTick - friend.lagTicks;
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
  friend.gestureSeconds = Math.max(0, tick - to.tick + (to.gesture?.ticksAgo ?? 0)) * TICK_SECONDS;
}

import { groundDistance, type Point } from '#common/math/point.ts';
import { type FriendState, MAX_FRIENDS_PER_UPDATE } from '#common/protocol/from-host.ts';

/** Updates between two reports of a friend, by how many metres away they are. */
const INTERVALS = [
  { within: 12, updates: 1 },
  { within: 60, updates: 2 },
  { within: 200, updates: 4 },
  { within: Infinity, updates: 10 },
];
/** In a huddle, only this many of the nearest are in every update. */
const MAX_CLOSE_FRIENDS = 2;

/** By a friend's id, the update that last carried them. */
export type FriendFeed = Map<number, number>;

/** The friends for one update, the most overdue first. Its size does not grow with the number of players. */
export function takeFriends(
  feed: FriendFeed,
  others: readonly FriendState[],
  viewer: Readonly<Point>,
  update: number,
): FriendState[] {
  if (feed.size > 2 * others.length) feed.clear();
  const nearestFirst = others
    .map((friend) => ({ friend, metres: groundDistance(friend, viewer), lateness: 0 }))
    .sort((a, b) => a.metres - b.metres);
  for (const [rank, entry] of nearestFirst.entries()) {
    const byDistance = INTERVALS.find(({ within }) => entry.metres <= within)?.updates ?? 1;
    const interval = Math.max(byDistance, rank < MAX_CLOSE_FRIENDS ? 1 : 2);
    entry.lateness = (update - (feed.get(entry.friend.id) ?? -interval)) / interval;
  }
  const due = nearestFirst
    .filter(({ lateness }) => lateness >= 1)
    .sort((a, b) => b.lateness - a.lateness)
    .slice(0, MAX_FRIENDS_PER_UPDATE);
  for (const { friend } of due) feed.set(friend.id, update);
  return due.map(({ friend }) => friend);
}

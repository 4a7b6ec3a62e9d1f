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

interface Entry {
  readonly metres: number;
  lateness: number;
}

function intervalAt(metres: number): number {
  for (const { within, updates } of INTERVALS) if (metres <= within) return updates;
  return 1;
}

function isMoreOverdue(a: Entry, b: Entry): boolean {
  return a.lateness === b.lateness ? a.metres < b.metres : a.lateness > b.lateness;
}

/** The start of a stable sort, without the rest. On a full server, whole sorts were the largest part of the tick. */
function firstFew<Item>(
  items: readonly Item[],
  count: number,
  isBefore: (a: Item, b: Item) => boolean,
): Item[] {
  const first: Item[] = [];
  for (const item of items) {
    let place = first.length;
    while (place > 0 && isBefore(item, first[place - 1])) place--;
    if (place === count) continue;
    if (first.length < count) first.push(item);
    first.copyWithin(place + 1, place)[place] = item;
  }
  return first;
}

/** The friends for one update, the most overdue first. Its size does not grow with the number of players. */
export function takeFriends(
  feed: FriendFeed,
  others: readonly FriendState[],
  viewer: Readonly<Point>,
  update: number,
): FriendState[] {
  if (feed.size > 2 * others.length) feed.clear();
  const entries = others.map((friend) => ({ friend, metres: groundDistance(friend, viewer), lateness: 0 }));
  const closest = firstFew(entries, MAX_CLOSE_FRIENDS, (a, b) => a.metres < b.metres);
  for (const entry of entries) {
    const interval = Math.max(intervalAt(entry.metres), closest.includes(entry) ? 1 : 2);
    entry.lateness = (update - (feed.get(entry.friend.id) ?? -interval)) / interval;
  }
  const due = firstFew(entries, MAX_FRIENDS_PER_UPDATE, isMoreOverdue).filter(
    ({ lateness }) => lateness >= 1,
  );
  for (const { friend } of due) feed.set(friend.id, update);
  return due.map(({ friend }) => friend);
}

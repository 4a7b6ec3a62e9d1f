import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_FRIENDS_PER_UPDATE } from '#common/protocol/from-host.ts';
import { takeFriends } from '#worker/replication/friend-feed.ts';

function bySorting(feed, others, update) {
  const due = others
    .toSorted((a, b) => a.x - b.x)
    .map(({ id, x }, rank) => {
      const interval = Math.max(x <= 12 ? 1 : x <= 60 ? 2 : x <= 200 ? 4 : 10, rank < 2 ? 1 : 2);
      return { id, lateness: (update - (feed.get(id) ?? -interval)) / interval };
    })
    .filter(({ lateness }) => lateness >= 1)
    .toSorted((a, b) => b.lateness - a.lateness);
  return due.slice(0, MAX_FRIENDS_PER_UPDATE).map(({ id }) => id);
}

test('the friends in an update are those that two whole sorts would pick', () => {
  const property = fc.property(
    fc.array(fc.oneof(fc.nat(15), fc.nat(400)), { maxLength: 40, size: 'max' }),
    (distances) => {
      const others = distances.map((x, id) => ({ id, x, y: 0, z: 0 }));
      const feed = new Map();
      for (let update = 1; update <= 12; update++) {
        const expected = bySorting(feed, others, update);
        expect(takeFriends(feed, others, { x: 0, y: 0, z: 0 }, update).map(({ id }) => id)).toEqual(expected);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 30 });
});

import { createRandom, randomInteger, randomUnit } from '#common/math/random.ts';
import { createInbox } from '#common/protocol/inbox.ts';

/** Links whose messages take a number of movement steps to arrive. The fast lane also loses and reorders. */
export function createNetwork(seed) {
  const random = createRandom(seed);
  let flying = [];
  let now = 0;

  function end(own, other, { delay = 0, jitter = 0, loss = 0 }) {
    let lastOrdered = 0;
    function post(isOrdered, arrive) {
      let at = now + delay + randomInteger(random, 0, jitter);
      if (isOrdered) {
        // A lost reliable message costs a round trip, and holds up those behind it.
        at = Math.max(lastOrdered, at + (randomUnit(random) < loss ? 2 * delay : 0));
        lastOrdered = at;
      }
      flying.push({ at, arrive });
    }
    const link = {
      bytesSent: 0,
      isCut: false,
      listen: own.listen,
      send(lane, bytes) {
        if (own.closed || link.isCut) return;
        link.bytesSent += bytes.length;
        if (lane === 'fast' && randomUnit(random) < loss) return;
        post(lane !== 'fast', () => other.deliver(lane, bytes));
      },
      close(reason) {
        if (!link.isCut) post(true, () => other.close(reason));
        own.close(reason);
      },
    };
    return link;
  }

  return {
    connect(conditions = {}) {
      const [a, b] = [createInbox(), createInbox()];
      return [end(a, b, conditions), end(b, a, conditions)];
    },
    step() {
      now++;
      const due = flying.filter(({ at }) => at <= now);
      flying = flying.filter(({ at }) => at > now);
      for (const { arrive } of due) arrive();
    },
  };
}

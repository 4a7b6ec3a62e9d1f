import { once } from 'node:events';
import { WebSocket } from 'ws';
import { encode } from '#common/protocol/codec.ts';
import { type Intent, requestCodec } from '#common/protocol/from-player.ts';
import type { Link } from '#common/protocol/link.ts';
import { SIGNAL_PATH, SIGNALLING_VERSION } from '#common/signalling/messages.ts';
import { TICKS_PER_SECOND } from '#common/time.ts';
import { linkOverSocket } from '#server/resident/socket-link.ts';
import { type Bot, joinBot } from './bot.ts';

// A process of its own, so that the bots' work is not counted as the server's. Any message asks for their totals.

const [origin, code, count] = process.argv.slice(2);
const query = new URLSearchParams({ role: 'guest', code, version: String(SIGNALLING_VERSION) });

/** Each second a bot either swings or moves a stack in its pack, which the server must save. */
function choreAt(second: number): Intent {
  const from = Math.floor(second / 2) % 2;
  return second % 2 === 0
    ? { kind: 'move', from, to: 1 - from, container: null }
    : { kind: 'strike', seenTick: 0 };
}

function playOver(link: Link, number: number): Bot {
  const bot = joinBot(
    {
      world: { invite: code },
      accept(own) {
        own.listen({ onMessage: link.send, onClose: link.close });
        link.listen({
          onClose: own.close,
          onMessage(lane, bytes) {
            own.send(lane, bytes);
            bot.think();
            bot.speak();
            const seconds = (bot.seen.updates + number) / TICKS_PER_SECOND;
            if (lane === 'fast' && Number.isInteger(seconds))
              link.send(
                'reliable',
                encode(requestCodec, { kind: 'intent', stay: 0, step: 0, intent: choreAt(seconds) }),
              );
          },
        });
      },
    },
    number,
  );
  return bot;
}

const bots: Bot[] = [];
for (let number = 1; number <= Number(count); number++) {
  const socket = new WebSocket(`${origin}/${SIGNAL_PATH}?${query}`);
  socket.once('message', () => bots.push(playOver(linkOverSocket(socket), number)));
  await once(socket, 'open');
}
process.on('message', () => {
  const total = (key: keyof Bot['seen']): number => bots.reduce((sum, { seen }) => sum + seen[key], 0);
  process.send?.({
    updates: total('updates'),
    creatureChanges: total('creatureChanges'),
    bytes: total('bytes'),
  });
});
process.on('disconnect', () => process.exit());

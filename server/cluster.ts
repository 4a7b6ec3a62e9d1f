import { randomUUID } from 'node:crypto';
import { type Duplex, pipeline } from 'node:stream';
import { createClient } from '@redis/client';
import { messageOf } from '#common/errors.ts';
import type { SocketRequest } from '#common/signalling/messages.ts';
import { createBridge } from './bridge.ts';
import type { Caller } from './caller.ts';
import type { Switchboard } from './switchboard.ts';

const CHANNEL_PREFIX = 'fernwild:instance:';
const ROOM_PREFIX = 'fernwild:room:';
const CLAIM_SECONDS = 600;
const UPKEEP_MS = 5000;
const RECONNECT_MS = 500;

/** Names the live instance that has a room, or else the asker, who may claim it. One script, so it is atomic. */
const FIND_OWNER = `
  local owner = redis.call('GET', KEYS[1])
  if owner and owner ~= ARGV[1] and redis.call('PUBSUB', 'NUMSUB', '${CHANNEL_PREFIX}' .. owner)[2] > 0 then
    return owner
  end
  if ARGV[2] == 'host' then redis.call('SET', KEYS[1], ARGV[1], 'EX', ${CLAIM_SECONDS}) end
  return ARGV[1]`;

/** Each room lives on one instance. A socket that arrives at another is piped there, byte for byte. */
export interface Cluster {
  route(request: SocketRequest, caller: Caller, stream: Duplex): Promise<void>;
  stop(): void;
}

export async function joinCluster(
  url: string,
  ownCodes: () => Iterable<string>,
  answer: Switchboard['answer'],
): Promise<Cluster> {
  const ownId = randomUUID();
  let hasJoined = false;
  const reconnectStrategy = (): number | false => hasJoined && RECONNECT_MS;
  const commands = createClient({ url, disableOfflineQueue: true, socket: { reconnectStrategy } });
  const mailbox = commands.duplicate();
  const bridge = createBridge({
    ownId,
    publish: (instanceId, packet) =>
      commands.publish(CHANNEL_PREFIX + instanceId, packet).then(Boolean, () => false),
    onOpen: (greeting, stream) => answer(JSON.parse(greeting) as Caller, stream),
  });

  async function findOwner(code: string, role: SocketRequest['role']): Promise<string | null> {
    const asking = commands.eval(FIND_OWNER, { keys: [ROOM_PREFIX + code], arguments: [ownId, role] });
    return (await asking.catch(() => null)) as string | null;
  }

  function disconnect(): void {
    for (const client of [commands, mailbox]) if (client.isOpen) client.destroy();
  }

  try {
    // Packets are lost while Redis is away, and a stream with a gap is useless.
    await Promise.all([commands, mailbox].map((client) => client.on('error', bridge.breakAll).connect()));
    await mailbox.subscribe(CHANNEL_PREFIX + ownId, bridge.receive, true);
    hasJoined = true;
  } catch (cause) {
    disconnect();
    throw new Error(`Redis, as REDIS_URL names it, does not answer: ${messageOf(cause)}`, { cause });
  }

  function renewClaims(): void {
    for (const code of ownCodes()) void findOwner(code, 'host');
  }
  commands.on('ready', renewClaims);
  const upkeep = setInterval(() => {
    bridge.probe();
    renewClaims();
  }, UPKEEP_MS);

  return {
    async route({ code, role }, caller, stream) {
      const owner = await findOwner(code, role);
      if (owner === null) answer(caller, stream, 'unavailable');
      else if (owner === ownId) answer(caller, stream);
      // Whichever end breaks, pipeline closes the other, and the client connects again.
      else pipeline(stream, bridge.open(owner, JSON.stringify(caller)), stream, () => {});
    },
    stop() {
      clearInterval(upkeep);
      bridge.breakAll();
      disconnect();
    },
  };
}

import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { SIGNAL_PATH } from '#common/signalling/messages.ts';
import { type Origins, originsOf } from './addresses.ts';
import { limitByAddress } from './allowance.ts';
import { type Caller, describeCaller } from './caller.ts';
import { LIMITS, type Limits } from './limits.ts';
import { type Log, NO_LOG } from './log.ts';
import { createRooms, type RoomsOptions } from './rooms.ts';
import { startStun } from './stun.ts';
import { createSwitchboard, readRequest } from './switchboard.ts';
import type { TurnOptions } from './turn.ts';

export interface CoopOptions {
  limits?: Limits;
  behindProxy?: boolean;
  turn?: TurnOptions;
  /** Instances with the same Redis share their rooms. */
  redisUrl?: string;
  log?: Log;
  resident?: RoomsOptions['resident'];
  isSecure?: boolean;
}

/** Signalling, STUN and the relay, beside an HTTP server. */
export interface Coop {
  /** Invites follow `internet` as it comes and goes. */
  readonly origins: Origins;
  /** Takes a WebSocket upgrade, or returns false if its path is another's. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean;
  stop(): Promise<void>;
}

/** STUN answers on the UDP port that has the HTTP port's number. */
export async function startCoop(listening: AddressInfo, options: CoopOptions = {}): Promise<Coop> {
  const { limits = LIMITS, behindProxy = false, turn, redisUrl, log = NO_LOG, resident, isSecure } = options;
  const rooms = createRooms({ limits, log, turn, resident });
  const switchboard = createSwitchboard(rooms, limits, log);
  const cluster = redisUrl
    ? await (await import('./cluster.ts')).joinCluster(redisUrl, rooms.codes, switchboard.answer)
    : null;
  const stunAddress = listening.address === '::' ? '0.0.0.0' : listening.address;
  const stun = await startStun(stunAddress, listening.port, limits.stunRequests);
  const origins = originsOf({ ...listening, isSecure });
  const premises = { origins, stunPort: stun?.port ?? null, isProxied: behindProxy };
  const mayConnect = limitByAddress(limits.connections);

  function dispatch(caller: Caller, stream: Duplex): void {
    const request = readRequest(caller);
    if (!mayConnect(caller.address)) switchboard.answer(caller, stream, 'too-fast');
    else if (!cluster || typeof request === 'string' || rooms.has(request.code))
      switchboard.answer(caller, stream);
    else void cluster.route(request, caller, stream);
  }

  return {
    origins: premises.origins,
    upgrade(request, stream, head) {
      const url = URL.parse(request.url ?? '', 'http://localhost');
      if (request.method !== 'GET' || url?.pathname !== `/${SIGNAL_PATH}`) return false;
      stream.on('error', () => stream.destroy());
      stream.unshift(head);
      dispatch(describeCaller(request, url.search, premises), stream);
      return true;
    },
    async stop() {
      stun?.stop();
      await switchboard.stop();
      cluster?.stop();
    },
  };
}

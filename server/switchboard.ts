import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '#common/protocol/framing.ts';
import {
  type Refusal,
  RequestSchema,
  SIGNALLING_VERSION,
  type SocketRequest,
} from '#common/signalling/messages.ts';
import { createAllowance } from './allowance.ts';
import type { Caller } from './caller.ts';
import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { Rooms } from './rooms.ts';
import { challenge, REFUSAL_EVENT, refuse } from './sockets.ts';

const CLOSE_HANDSHAKE_MS = 2000;

/** Turns upgraded streams into WebSockets, keeps count of them, and hands each to its room. */
export interface Switchboard {
  /** Pages cannot read an HTTP status here, so even a refusal completes the handshake. */
  answer(caller: Caller, stream: Duplex, refusal?: Refusal): void;
  stop(): Promise<void>;
}

export function readRequest({ query }: Caller): SocketRequest | Refusal {
  const fields = Object.fromEntries(new URLSearchParams(query));
  if (fields.version !== String(SIGNALLING_VERSION)) return 'other-version';
  const { success, output } = v.safeParse(RequestSchema, fields);
  return success ? output : 'malformed';
}

export function createSwitchboard(rooms: Rooms, limits: Limits, log: Log): Switchboard {
  const loggedRefusals = createAllowance(limits.loggedRefusals);
  const socketsByAddress = new Map<string, number>();
  const options = { noServer: true, maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_HANDSHAKE_MS };
  const sockets = new WebSocketServer(options);
  const pinger = setInterval(() => {
    for (const socket of sockets.clients) void challenge(socket, limits.pingSeconds);
  }, limits.pingSeconds * 1000).unref();

  function countSocket(address: string, change: number): number {
    const count = (socketsByAddress.get(address) ?? 0) + change;
    if (count === 0) socketsByAddress.delete(address);
    else socketsByAddress.set(address, count);
    return count;
  }

  function route(socket: WebSocket, caller: Caller, request: SocketRequest | Refusal): void {
    // After a broken or oversized frame, ws closes the socket itself.
    socket.on('error', () => {});
    socket.on('close', () => countSocket(caller.address, -1));
    socket.on(REFUSAL_EVENT, (refusal: Refusal) => {
      if (refusal !== 'stopping' && loggedRefusals.take()) log('warn', 'refused', { refusal });
    });
    if (countSocket(caller.address, 1) > limits.socketsPerAddress) refuse(socket, 'too-fast');
    else if (sockets.clients.size > limits.sockets) refuse(socket, 'server-full');
    else if (typeof request === 'string') refuse(socket, request);
    else if (request.role === 'guest') rooms.admitGuest(socket, request.code, caller);
    else if (request.role === 'relay') rooms.openRelay(socket, request.code, request.ticket);
    else void rooms.seatHost(socket, request.code, caller, request.as === 'heir');
  }

  return {
    answer(caller, stream, refusal) {
      const handshake = { method: 'GET', headers: caller.headers } as IncomingMessage;
      sockets.handleUpgrade(handshake, stream, Buffer.alloc(0), (socket) =>
        route(socket, caller, refusal ?? readRequest(caller)),
      );
    },
    async stop() {
      clearInterval(pinger);
      for (const socket of sockets.clients) refuse(socket, 'stopping');
      sockets.close();
      await once(sockets, 'close');
    },
  };
}

import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '#common/protocol/framing.ts';
import { RequestSchema, SIGNAL_PATH, SIGNALLING_VERSION } from '#common/signalling/messages.ts';
import { lanOriginFor, originsOf } from './addresses.ts';
import { limitByAddress } from './allowance.ts';
import { LIMITS, type Limits } from './limits.ts';
import { createRooms } from './rooms.ts';
import { challenge, refuse } from './sockets.ts';
import { startStun } from './stun.ts';

const CLOSE_HANDSHAKE_MS = 2000;

/** Signalling, STUN and the relay, beside an HTTP server. */
export interface Coop {
  /** Takes a WebSocket upgrade, or returns false if its path is another's. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean;
  stop(): void;
}

/** STUN answers on the UDP port that has the HTTP port's number. */
export async function startCoop(listening: AddressInfo, limits: Limits = LIMITS): Promise<Coop> {
  const stunAddress = listening.address === '::' ? '0.0.0.0' : listening.address;
  const stun = await startStun(stunAddress, listening.port, limits.stunRequests);
  const rooms = createRooms(limits, stun?.port ?? null);
  const mayConnect = limitByAddress(limits.connections);
  const socketsByAddress = new Map<string, number>();
  const options = { noServer: true, maxPayload: MAX_FRAME_BYTES, closeTimeout: CLOSE_HANDSHAKE_MS };
  const sockets = new WebSocketServer(options);
  const pinger = setInterval(() => {
    for (const socket of sockets.clients) void challenge(socket, limits.pingSeconds);
  }, limits.pingSeconds * 1000);

  function countSocket(address: string, change: number): number {
    const count = (socketsByAddress.get(address) ?? 0) + change;
    if (count === 0) socketsByAddress.delete(address);
    else socketsByAddress.set(address, count);
    return count;
  }

  function route(socket: WebSocket, request: IncomingMessage, query: URLSearchParams): void {
    const { success, output } = v.safeParse(RequestSchema, Object.fromEntries(query));
    if (query.get('version') !== String(SIGNALLING_VERSION)) refuse(socket, 'other-version');
    else if (!success) refuse(socket, 'malformed');
    else if (output.role === 'guest') rooms.admitGuest(socket, output.code);
    else if (output.role === 'relay') rooms.openRelay(socket, output.code, output.ticket);
    else void rooms.seatHost(socket, output.code, lanOriginFor(request.headers, originsOf(listening)));
  }

  return {
    upgrade(request, stream, head) {
      const url = URL.parse(request.url ?? '', 'http://localhost');
      if (url?.pathname !== `/${SIGNAL_PATH}`) return false;
      const address = request.socket.remoteAddress ?? '';
      // Pages cannot read an HTTP status here, so even a refusal completes the handshake.
      sockets.handleUpgrade(request, stream, head, (socket) => {
        // After a broken or oversized frame, ws closes the socket itself.
        socket.on('error', () => {});
        socket.on('close', () => countSocket(address, -1));
        const isCrowding = countSocket(address, 1) > limits.socketsPerAddress;
        if (isCrowding || !mayConnect(address)) refuse(socket, 'too-fast');
        else if (sockets.clients.size > limits.sockets) refuse(socket, 'server-full');
        else route(socket, request, url.searchParams);
      });
      return true;
    },
    stop() {
      clearInterval(pinger);
      stun?.stop();
      for (const socket of sockets.clients) refuse(socket, 'stopping');
      sockets.close();
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Link } from '#common/protocol/link.ts';
import { FromGuestSchema, FromHostSchema, type Ice } from '#common/signalling/messages.ts';
import type { Caller } from './caller.ts';
import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import { relay, throttle } from './relay.ts';
import { linkOverSocket } from './resident/socket-link.ts';
import { challenge, isOpen, onMessages, refuse, tell } from './sockets.ts';
import { type TurnOptions, turnCredentials } from './turn.ts';

interface Guest {
  socket: WebSocket;
  ice: Ice;
  isRelayed: boolean;
}

interface Room {
  host: WebSocket;
  hostStunPort: number | null;
  /** By ticket. A guest with a direct connection closes its socket, and so leaves this list. */
  guests: Map<string, Guest>;
}

/** Introduces guests to the one host of each invite code. A method that is given a socket takes it over. */
export interface Rooms {
  has(code: string): boolean;
  codes(): Iterable<string>;
  seatHost(socket: WebSocket, code: string, caller: Caller, isHeir: boolean): Promise<void>;
  admitGuest(socket: WebSocket, code: string, caller: Caller): void;
  openRelay(socket: WebSocket, code: string, ticket: string): void;
}

export interface RoomsOptions {
  readonly limits: Limits;
  readonly log: Log;
  readonly turn?: TurnOptions;
  /** A world that the server hosts itself. Its seat is never free. */
  readonly resident?: { readonly code: string; admit(link: Link): void };
}

export function createRooms({ limits, log, turn: turnOptions, resident }: RoomsOptions): Rooms {
  const rooms = new Map<string, Room>();
  const vacated = new Set<string>();
  const startedAt = performance.now();
  let epoch = 0;

  function vacate(code: string, room: Room): void {
    for (const guest of room.guests.values()) {
      // A relay has its own socket to the host, and outlives the seat.
      if (!guest.isRelayed) refuse(guest.socket, 'host-away');
    }
    if (rooms.get(code) !== room) return;
    rooms.delete(code);
    log('info', 'room-closed', { rooms: rooms.size });
    vacated.add(code);
    if (vacated.size > limits.vacantRooms) {
      const [oldest] = vacated;
      vacated.delete(oldest);
    }
  }

  function seat(socket: WebSocket, code: string, { stunPort, inviteOrigin }: Caller): void {
    const room: Room = { host: socket, hostStunPort: stunPort, guests: new Map() };
    rooms.set(code, room);
    vacated.delete(code);
    // Starting from the clock keeps epochs rising across restarts, with nothing stored.
    epoch = Math.max(epoch + 1, Date.now());
    log('info', 'room-opened', { epoch, rooms: rooms.size });
    socket.on('close', () => vacate(code, room));
    onMessages(socket, FromHostSchema, limits.signalsPerHost, (message) => {
      if (message.type === 'echo') return tell(socket, message);
      const { ticket, signal } = message;
      const guest = room.guests.get(ticket);
      if (guest && !guest.isRelayed) tell(guest.socket, { type: 'signal', signal, ice: guest.ice });
    });
    tell(socket, { type: 'seated', epoch, inviteOrigin });
  }

  function introduce(socket: WebSocket, room: Room, { stunPort }: Caller): void {
    const ticket = randomUUID();
    const turn = turnOptions ? turnCredentials(turnOptions) : null;
    const guest: Guest = { socket, ice: { stunPort, turn }, isRelayed: false };
    room.guests.set(ticket, guest);
    const deadline = setTimeout(() => {
      if (!guest.isRelayed) refuse(socket, 'too-slow');
    }, limits.joinSeconds * 1000);
    socket.on('close', () => {
      clearTimeout(deadline);
      room.guests.delete(ticket);
    });
    onMessages(socket, FromGuestSchema, limits.signalsPerGuest, (message) =>
      tell(room.host, { ...message, ticket }),
    );
    tell(room.host, { type: 'guest', ticket, ice: { stunPort: room.hostStunPort, turn } });
  }

  return {
    has: (code) => rooms.has(code) || code === resident?.code,
    codes: () => [...rooms.keys(), ...(resident ? [resident.code] : [])],
    async seatHost(socket, code, caller, isHeir) {
      const holder = rooms.get(code)?.host;
      // When it is the server that was away, the host is still there, and has the latest world.
      const isJustStarted = performance.now() - startedAt < limits.hostsReturnSeconds * 1000;
      if (code === resident?.code) refuse(socket, 'seat-taken');
      else if (isHeir && isJustStarted && !holder && !vacated.has(code)) refuse(socket, 'host-away');
      // A host that changed networks leaves a dead socket behind, which must not lock it out.
      if (holder && isOpen(holder)) await challenge(holder, limits.seatChallengeSeconds);
      if (!isOpen(socket)) return;
      const current = rooms.get(code)?.host;
      if (current && isOpen(current)) refuse(socket, 'seat-taken');
      else seat(socket, code, caller);
    },
    admitGuest(socket, code, caller) {
      const room = rooms.get(code);
      if (code === resident?.code) {
        tell(socket, { type: 'relaying' });
        throttle(socket, limits.relayBytes);
        resident.admit(linkOverSocket(socket));
      } else if (!room) refuse(socket, vacated.has(code) ? 'host-away' : 'unknown-code');
      else if (room.guests.size >= limits.guestsPerRoom) refuse(socket, 'room-full');
      else introduce(socket, room, caller);
    },
    openRelay(socket, code, ticket) {
      const guest = rooms.get(code)?.guests.get(ticket);
      if (!guest || guest.isRelayed) {
        refuse(socket, 'unknown-code');
        return;
      }
      guest.isRelayed = true;
      log('info', 'relay-opened');
      tell(guest.socket, { type: 'relaying' });
      relay(guest.socket, socket, limits.relayBytes);
    },
  };
}

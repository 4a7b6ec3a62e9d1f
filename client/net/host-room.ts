import type { Link } from '#common/protocol/link.ts';
import {
  type FromHost,
  REFUSALS,
  type Refusal,
  readMessage,
  ToHostSchema,
} from '#common/signalling/messages.ts';
import { setDeadline } from './deadline.ts';
import { createDoorway } from './doorway.ts';
import { type Invite, inviteLink } from './invite-link.ts';
import { linkOverRelay } from './relay-link.ts';
import { connect, hangUp, iceServersAt, noServerMessage, refusalOf } from './signalling.ts';

const SEAT_SECONDS = 8;
/** A socket that died while the page was suspended, or the network changed, never says so. */
const ECHO_SECONDS = 4;
const RETRY_SECONDS = { first: 0.5, longest: 8 };
/** Asking again cannot help after these. */
const FINAL_REFUSALS = new Set<Refusal | null>(['seat-taken', 'other-version', 'malformed']);
const SERVER_LOST = 'The co-op server is out of reach, so nobody new can join until it is back.';

export interface RoomOptions {
  server: URL;
  code: string;
  /** Set by a guest who is taking over. */
  isHeir?: boolean;
  /** Another device has taken the seat while this one was cut off. */
  onUnseated?(): void;
  /** A guest whose two paths open at once keeps one, so a link may close before it has said anything. */
  onGuest(link: Link): void;
  /** Called when the invite stops working, and with null when it works again. Direct links play on. */
  onTrouble(message: string | null): void;
}

export interface Room extends Invite {
  /** Admits nobody more. Links already handed out stay open. */
  close(): void;
}

/** Takes the host's seat for an invite code, and takes it again whenever the server has been out of reach. */
export function openRoom(options: RoomOptions): Promise<Room> {
  const { server, code, isHeir, onGuest, onUnseated, onTrouble } = options;
  return new Promise((resolve, reject) => {
    let stage: 'opening' | 'seated' | 'returning' | 'closed' = 'opening';
    let socket: WebSocket;
    let cancelWait: () => void;
    let retrySeconds = RETRY_SECONDS.first;
    const doorway = createDoorway({
      reply: (ticket, signal) =>
        socket.send(JSON.stringify({ type: 'signal', ticket, signal } satisfies FromHost)),
      openRelay,
      onGuest,
    });

    function leaveSeat(): void {
      cancelWait();
      doorway.close();
      hangUp(socket);
    }

    function close(): void {
      stage = 'closed';
      leaveSeat();
    }

    function loseSeat(refusal: Refusal | null): void {
      leaveSeat();
      if (stage === 'opening') reject(new Error(refusal ? REFUSALS[refusal] : noServerMessage(server)));
      else if (refusal === 'seat-taken' && onUnseated) onUnseated();
      else if (refusal && FINAL_REFUSALS.has(refusal)) onTrouble(REFUSALS[refusal]);
      else {
        const wasSeated = stage === 'seated';
        stage = 'returning';
        cancelWait = setDeadline(retrySeconds, askForSeat);
        retrySeconds = Math.min(retrySeconds * 2, RETRY_SECONDS.longest);
        if (wasSeated) onTrouble(SERVER_LOST);
      }
    }

    function checkSeatSoon(): void {
      cancelWait();
      cancelWait = setDeadline(ECHO_SECONDS, () => {
        socket.send(JSON.stringify({ type: 'echo' } satisfies FromHost));
        cancelWait = setDeadline(SEAT_SECONDS, () => loseSeat(null));
      });
    }

    function sit(inviteOrigin: string | null): void {
      checkSeatSoon();
      if (stage === 'returning') onTrouble(null);
      stage = 'seated';
      retrySeconds = RETRY_SECONDS.first;
      resolve({ ...inviteLink(new URL(location.href), server, code, inviteOrigin), close });
    }

    function openRelay(ticket: string): void {
      const relay = connect(server, { role: 'relay', code, ticket });
      relay.onopen = () => (stage === 'closed' ? relay.close() : onGuest(linkOverRelay(relay, 'host')));
    }

    function askForSeat(): void {
      socket = connect(server, { role: 'host', code, ...(isHeir && stage === 'opening' && { as: 'heir' }) });
      cancelWait = setDeadline(SEAT_SECONDS, () => loseSeat(null));
      socket.onclose = (event) => loseSeat(refusalOf(event));
      socket.onmessage = ({ data }) => {
        const message = readMessage(ToHostSchema, data);
        if (message === null) loseSeat('other-version');
        else if (message.type === 'seated') sit(message.inviteOrigin);
        else if (message.type === 'echo') checkSeatSoon();
        else if (message.type === 'signal') doorway.accept(message.ticket, message.signal);
        else doorway.greet(message.ticket, iceServersAt(server, message.ice));
      };
    }

    askForSeat();
  });
}

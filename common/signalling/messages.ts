import * as v from 'valibot';
import { INVITE_CODE_PATTERN } from '#common/protocol/invite-code.ts';

/** Where the co-op server takes WebSockets, relative to its address. */
export const SIGNAL_PATH = 'signal';
export const SIGNALLING_VERSION = 1;
/** WebSocket close codes from 4000 up belong to applications. The close reason is then a `Refusal`. */
export const REFUSED = 4000;

/** Why the server closed a socket, and what the player is told. */
export const REFUSALS = {
  'unknown-code': 'No world is open with this invite. Check the code, or ask your friend to press Invite.',
  'host-away': 'The host has left or is away. Try again when their game is open.',
  'seat-taken': 'This world is already being hosted from another tab or device.',
  'room-full': 'Too many people are joining this world.',
  'server-full': 'The co-op server is full. Try again later.',
  unavailable: 'The co-op server cannot look up invites just now. Try again in a moment.',
  'too-fast': 'Too many attempts came from this address. Wait a minute and try again.',
  'too-slow': 'Joining took too long. Try again.',
  'other-version': 'This page and the co-op server are different versions. Reload, or update the server.',
  malformed: 'The co-op server did not understand this page.',
  stopping: 'The co-op server has stopped.',
} as const;
export type Refusal = keyof typeof REFUSALS;

const text = (maxLength: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(maxLength));
const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Code = v.pipe(v.string(), v.regex(INVITE_CODE_PATTERN));
const Ticket = text(64);

/** The servers that help WebRTC to find a path. STUN is at the co-op server's own host name. */
const IceSchema = v.object({
  stunPort: v.nullable(v.pipe(Whole, v.maxValue(65535))),
  turn: v.nullable(v.object({ urls: v.array(text(200)), username: text(100), credential: text(100) })),
});
export type Ice = v.InferOutput<typeof IceSchema>;

/** The query of a socket's address. Saying it there saves a round trip. */
export const RequestSchema = v.variant('role', [
  v.object({ role: v.literal('host'), code: Code, as: v.optional(v.literal('heir')) }),
  v.object({ role: v.literal('guest'), code: Code }),
  /** The host's end of one guest's relay. */
  v.object({ role: v.literal('relay'), code: Code, ticket: Ticket }),
]);
export type SocketRequest = v.InferOutput<typeof RequestSchema>;

const SignalSchema = v.variant('type', [
  v.object({ type: v.picklist(['offer', 'answer']), sdp: text(8000) }),
  v.object({
    type: v.literal('candidate'),
    candidate: v.object({
      candidate: text(500),
      sdpMid: v.nullable(text(32)),
      sdpMLineIndex: v.nullable(Whole),
    }),
  }),
  /** The guest cannot make a direct connection, and needs the relay. */
  v.object({ type: v.literal('decline') }),
  /** The guest is still trying, and would take the relay meanwhile. */
  v.object({ type: v.literal('impatient') }),
]);
/** One step of WebRTC negotiation. */
export type Signal = v.InferOutput<typeof SignalSchema>;

const TicketedSignal = v.object({ type: v.literal('signal'), ticket: Ticket, signal: SignalSchema });
/** The server sends it straight back. A page cannot see WebSocket pings, so this is how it finds a dead socket. */
const Echo = v.object({ type: v.literal('echo') });

export const FromHostSchema = v.variant('type', [TicketedSignal, Echo]);
export type FromHost = v.InferOutput<typeof FromHostSchema>;

export const ToHostSchema = v.variant('type', [
  v.object({
    type: v.literal('seated'),
    /** Higher than that of any earlier host of this code. */
    epoch: Whole,
    /** An address of this server that more friends can reach than the page's own. */
    inviteOrigin: v.nullable(v.pipe(text(100), v.url())),
  }),
  TicketedSignal,
  Echo,
  /** A guest has arrived, and waits for an offer or a relay. */
  v.object({ type: v.literal('guest'), ticket: Ticket, ice: IceSchema }),
]);
export type ToHost = v.InferOutput<typeof ToHostSchema>;

export const FromGuestSchema = v.object({ type: v.literal('signal'), signal: SignalSchema });
export type FromGuest = v.InferOutput<typeof FromGuestSchema>;

export const ToGuestSchema = v.variant('type', [
  /** `ice` rides along, since a message of its own would cost a busy page one more frame. */
  v.object({ ...FromGuestSchema.entries, ice: IceSchema }),
  /** From here on the socket carries link frames to and from the host. */
  v.object({ type: v.literal('relaying') }),
]);
export type ToGuest = v.InferOutput<typeof ToGuestSchema>;

/** Null for anything but JSON text that fits the schema. */
export function readMessage<Message>(
  schema: v.GenericSchema<unknown, Message>,
  json: unknown,
): Message | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return result.success ? result.output : null;
}

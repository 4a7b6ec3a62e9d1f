import {
  type Assembler,
  createAssembler,
  FRAME,
  kindOf,
  laneIndexOf,
  MAX_FRAME_BYTES,
  MAX_PAYLOAD_BYTES,
  splitMessage,
  writeFrame,
} from './framing.ts';
import { createInbox } from './inbox.ts';
import { LANES, type Lane, type Link, MAX_MESSAGE_BYTES } from './link.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { PARTINGS } from './partings.ts';

const KIB = 1024;
/** Bulk's window is small, since what is in flight delays the other lanes. */
const WINDOW_BYTES = { reliable: 256 * KIB, bulk: 64 * KIB };
const MAX_QUEUED_BYTES = 2 * MAX_MESSAGE_BYTES;
/** Behind this much, a fast message would be stale on arrival. A later one takes its place. */
const FAST_BACKLOG_BYTES = 96 * KIB;
/** The windows keep far below this, unless the far side forges credit. */
const MAX_BACKLOG_BYTES = 1024 * KIB;
const MAX_REASON_LENGTH = 300;

export const PULSE_MS = 1000;
/** Silence is counted in this side's pulses, so a page that was frozen does not blame the other. */
const SILENT_PULSES = { ifReplaceable: 4, whileFaltering: 7, whileConnected: 60 };
const CLOSING_PULSES = 10;
/** A page that wakes may find a minute's pings waiting. Far more than that is a flood. */
const MAX_BEATS_PER_PULSE = 256;

const GARBLED = 'The other side sent something that this game cannot read.';
const FAST = LANES.indexOf('fast');
const RELIABLE = LANES.indexOf('reliable');

/** Moves frames: in order and without loss, except on the fast lane. */
export interface Carrier {
  send(lane: Lane, frame: Uint8Array<ArrayBuffer>): void;
  /** Bytes that it has taken for this lane and not yet sent. */
  backlog(lane: Lane): number;
  /** Whether the network has noticed trouble. Otherwise a silent far side may be merely busy. */
  isFaltering(): boolean;
  /** Set by a side that can get another link by itself, and so need not wait long for a silent one. */
  readonly isReplaceable?: boolean;
  close(): void;
}

/** A link, and the calls with which its carrier drives it. */
export interface FramedLink {
  link: Link;
  receive(frame: Uint8Array): void;
  /** For a timer to call. Traffic calls it too, so it keeps its pace where timers are throttled. */
  pulse(): void;
  /** The carrier has gone. */
  lose(): void;
}

type OrderedLane = Exclude<Lane, 'fast'>;

interface LaneState {
  outbox: Outbox;
  assemble: Assembler;
  uncreditedBytes: number;
}

function createLaneState(lane: OrderedLane): LaneState {
  return { outbox: createOutbox(WINDOW_BYTES[lane]), assemble: createAssembler(), uncreditedBytes: 0 };
}

function patienceOf(carrier: Carrier): number {
  if (carrier.isReplaceable) return SILENT_PULSES.ifReplaceable;
  return carrier.isFaltering() ? SILENT_PULSES.whileFaltering : SILENT_PULSES.whileConnected;
}

/** Adds framing, pacing and a heartbeat to a carrier. Pacing needs no timer: the receiver's credit drives it. */
export function createFramedLink(carrier: Carrier, now: () => number): FramedLink {
  const inbox = createInbox();
  const lanes = { reliable: createLaneState('reliable'), bulk: createLaneState('bulk') };
  let isCarried = true;
  let pulsedAt = now();
  let silentPulses = 0;
  let closingPulses = 0;
  let beatsHeard = 0;

  function end(reason: string): void {
    if (!isCarried) return;
    isCarried = false;
    carrier.close();
    inbox.close(reason);
  }

  function transmit(lane: Lane, frame: Uint8Array<ArrayBuffer>): void {
    if (carrier.backlog(lane) > MAX_BACKLOG_BYTES) end(PARTINGS.tooSlow);
    if (isCarried) carrier.send(lane, frame);
  }

  function flush(): void {
    const { reliable, bulk } = lanes;
    for (let frame = reliable.outbox.take(); frame; frame = reliable.outbox.take())
      transmit('reliable', frame);
    if (reliable.outbox.queuedBytes > 0 || inbox.closed) return;
    for (let frame = bulk.outbox.take(); frame; frame = bulk.outbox.take()) transmit('bulk', frame);
  }

  function pulse(): void {
    // The slack keeps a timer of the same period from missing every other beat.
    if (!isCarried || now() - pulsedAt < PULSE_MS * 0.9) return;
    pulsedAt = now();
    beatsHeard = 0;
    if (inbox.closed) closingPulses++;
    if (++silentPulses > patienceOf(carrier) || closingPulses > CLOSING_PULSES) end(PARTINGS.lost);
    else if (silentPulses > 1) transmit('reliable', writeFrame(FRAME.ping, RELIABLE));
  }

  function receivePiece(lane: OrderedLane, frame: Uint8Array): void {
    const state = lanes[lane];
    state.uncreditedBytes += frame.length;
    if (state.uncreditedBytes >= MAX_FRAME_BYTES) {
      state.uncreditedBytes -= MAX_FRAME_BYTES;
      transmit(lane, writeFrame(FRAME.credit, laneIndexOf(frame)));
    }
    const message = state.assemble(frame);
    if (message === 'malformed') end(GARBLED);
    else if (message !== 'incomplete') inbox.deliver(lane, message);
  }

  function receiveBeat(kind: number): void {
    if (++beatsHeard > MAX_BEATS_PER_PULSE) end(GARBLED);
    else if (kind === FRAME.ping) transmit('reliable', writeFrame(FRAME.pong, RELIABLE));
  }

  function receive(frame: Uint8Array): void {
    if (!isCarried) return;
    silentPulses = 0;
    const lane = LANES.at(laneIndexOf(frame));
    const kind = kindOf(frame);
    if (!lane || frame.length === 0 || frame.length > MAX_FRAME_BYTES) end(GARBLED);
    else if (lane === 'fast') inbox.deliver(lane, frame.slice(1));
    else if (kind === FRAME.last || kind === FRAME.more) receivePiece(lane, frame);
    else if (kind === FRAME.credit) {
      lanes[lane].outbox.credit();
      flush();
    } else if (kind === FRAME.ping || kind === FRAME.pong) receiveBeat(kind);
    else if (kind === FRAME.close)
      end(new TextDecoder().decode(frame.subarray(1)).slice(0, MAX_REASON_LENGTH));
    else end(GARBLED);
  }

  function send(lane: Lane, bytes: Uint8Array): void {
    if (inbox.closed) return;
    const limit = lane === 'fast' ? MAX_PAYLOAD_BYTES : MAX_MESSAGE_BYTES;
    if (bytes.length > limit)
      throw new RangeError(`A ${lane} message of ${bytes.length} bytes is over ${limit}.`);
    if (lane === 'fast') {
      if (carrier.backlog(lane) < FAST_BACKLOG_BYTES) transmit(lane, writeFrame(FRAME.last, FAST, bytes));
    } else {
      lanes[lane].outbox.add(splitMessage(LANES.indexOf(lane), bytes));
      flush();
      if (lanes[lane].outbox.queuedBytes > MAX_QUEUED_BYTES) end(PARTINGS.tooSlow);
    }
    pulse();
  }

  /** The reason queues behind the reliable messages. The far side hangs up once it has read them all. */
  function close(reason: string): void {
    if (inbox.closed) return;
    const words = new TextEncoder().encode(reason.slice(0, MAX_REASON_LENGTH));
    lanes.reliable.outbox.add([writeFrame(FRAME.close, RELIABLE, words)]);
    inbox.close(reason);
    flush();
  }

  return { link: { send, close, listen: inbox.listen }, receive, pulse, lose: () => end(PARTINGS.lost) };
}

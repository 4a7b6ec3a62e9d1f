import { MAX_MESSAGE_BYTES } from './link.ts';

/** The size that every browser's data channel carries whole. */
export const MAX_FRAME_BYTES: number = 16 * 1024;
export const MAX_PAYLOAD_BYTES: number = MAX_FRAME_BYTES - 1;

/** A frame is one byte, which holds a kind and a lane, and then its payload. */
export const FRAME = {
  /** A whole message, or the end of one. */
  last: 0,
  /** A full-sized piece of a message that goes on. */
  more: 1,
  /** The receiver has taken another MAX_FRAME_BYTES from this lane. */
  credit: 2,
  ping: 3,
  pong: 4,
  /** The payload is the reason, in UTF-8. */
  close: 5,
} as const;
type FrameKind = (typeof FRAME)[keyof typeof FRAME];

const LANE_BITS = 2;
const NO_PAYLOAD = new Uint8Array(0);

export function writeFrame(
  kind: FrameKind,
  laneIndex: number,
  payload: Uint8Array = NO_PAYLOAD,
): Uint8Array<ArrayBuffer> {
  const frame = new Uint8Array(1 + payload.length);
  frame[0] = (kind << LANE_BITS) | laneIndex;
  frame.set(payload, 1);
  return frame;
}

export function kindOf(frame: Uint8Array): number {
  return frame[0] >> LANE_BITS;
}

export function laneIndexOf(frame: Uint8Array): number {
  return frame[0] & ((1 << LANE_BITS) - 1);
}

export function splitMessage(laneIndex: number, message: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const frames = [];
  let start = 0;
  for (; message.length - start > MAX_PAYLOAD_BYTES; start += MAX_PAYLOAD_BYTES) {
    frames.push(writeFrame(FRAME.more, laneIndex, message.subarray(start, start + MAX_PAYLOAD_BYTES)));
  }
  frames.push(writeFrame(FRAME.last, laneIndex, message.subarray(start)));
  return frames;
}

/** Takes one lane's frames in order, and returns each message as it completes. */
export type Assembler = (frame: Uint8Array) => Uint8Array | 'incomplete' | 'malformed';

export function createAssembler(): Assembler {
  const pieces: Uint8Array[] = [];
  return (frame) => {
    const payload = frame.subarray(1);
    const length = pieces.length * MAX_PAYLOAD_BYTES + payload.length;
    if (length > MAX_MESSAGE_BYTES) return 'malformed';
    pieces.push(payload);
    if (kindOf(frame) === FRAME.more)
      return payload.length === MAX_PAYLOAD_BYTES ? 'incomplete' : 'malformed';
    const message = new Uint8Array(length);
    for (const [index, piece] of pieces.splice(0).entries()) message.set(piece, index * MAX_PAYLOAD_BYTES);
    return message;
  };
}

import { MAX_FRAME_BYTES } from './framing.ts';

/** What a queued frame costs beyond its bytes, so that a flood of tiny ones is bounded too. */
const FRAME_OVERHEAD_BYTES = 128;

/** One ordered lane's frames, let out only as fast as the far side takes them. */
export interface Outbox {
  readonly queuedBytes: number;
  add(frames: Uint8Array<ArrayBuffer>[]): void;
  /** The far side has taken another MAX_FRAME_BYTES. */
  credit(): void;
  /** The next frame, if there is one and the window has room. */
  take(): Uint8Array<ArrayBuffer> | undefined;
}

export function createOutbox(windowBytes: number): Outbox {
  const queue: Uint8Array<ArrayBuffer>[] = [];
  let queuedBytes = 0;
  let bytesInFlight = 0;

  return {
    get queuedBytes() {
      return queuedBytes;
    },
    add(frames) {
      for (const frame of frames) {
        queue.push(frame);
        queuedBytes += frame.length + FRAME_OVERHEAD_BYTES;
      }
    },
    credit() {
      bytesInFlight = Math.max(0, bytesInFlight - MAX_FRAME_BYTES);
    },
    take() {
      const frame = bytesInFlight < windowBytes ? queue.shift() : undefined;
      if (frame) {
        queuedBytes -= frame.length + FRAME_OVERHEAD_BYTES;
        bytesInFlight += frame.length;
      }
      return frame;
    },
  };
}

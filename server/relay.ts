import type { WebSocket } from 'ws';
import { createAllowance, type Rate } from './allowance.ts';
import { deliver } from './sockets.ts';

/** Tiny frames cost the server as much as this many bytes do. */
const LEAST_FRAME_COST = 256;

function forward(from: WebSocket, to: WebSocket, rate: Rate): void {
  const allowance = createAllowance(rate);
  from.removeAllListeners('message');
  from.on('message', (frame: Buffer, isBinary) => {
    // Text is a signal that was already on its way when the relay opened.
    if (isBinary) deliver(to, frame);
    const waitMs = allowance.borrow(Math.max(frame.length, LEAST_FRAME_COST));
    if (waitMs > 0 && !from.isPaused) {
      from.pause();
      setTimeout(() => from.resume(), waitMs).unref();
    }
  });
  from.on('close', () => to.close());
}

/** Passes binary frames both ways. A sender above the rate is slowed down, and loses nothing. */
export function relay(guest: WebSocket, host: WebSocket, rate: Rate): void {
  forward(guest, host, rate);
  forward(host, guest, rate);
}

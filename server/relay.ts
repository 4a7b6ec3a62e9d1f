import type { WebSocket } from 'ws';
import { createAllowance, type Rate } from './allowance.ts';
import { deliver } from './sockets.ts';

/** Tiny frames cost the server as much as this many bytes do. */
const LEAST_FRAME_COST = 256;

/** A sender above the rate is slowed down, and loses nothing. */
export function throttle(socket: WebSocket, rate: Rate): void {
  const allowance = createAllowance(rate);
  socket.on('message', (frame: Buffer) => {
    const waitMs = allowance.borrow(Math.max(frame.length, LEAST_FRAME_COST));
    if (waitMs > 0 && !socket.isPaused) {
      socket.pause();
      setTimeout(() => socket.resume(), waitMs).unref();
    }
  });
}

function forward(from: WebSocket, to: WebSocket, rate: Rate): void {
  from.removeAllListeners('message');
  // Text is a signal that was already on its way when the relay opened.
  from.on('message', (frame: Buffer, isBinary) => isBinary && deliver(to, frame));
  from.on('close', () => to.close());
  throttle(from, rate);
}

/** Passes binary frames both ways. */
export function relay(guest: WebSocket, host: WebSocket, rate: Rate): void {
  forward(guest, host, rate);
  forward(host, guest, rate);
}

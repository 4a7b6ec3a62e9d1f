import type { GenericSchema } from 'valibot';
import type { WebSocket } from 'ws';
import {
  REFUSED,
  type Refusal,
  readMessage,
  type ToGuest,
  type ToHost,
} from '#common/signalling/messages.ts';
import { createAllowance, type Rate } from './allowance.ts';
import { LIMITS } from './limits.ts';

/** A socket emits this as it is refused, for the log. */
export const REFUSAL_EVENT = 'refusal';

export function refuse(socket: WebSocket, refusal: Refusal): void {
  socket.emit(REFUSAL_EVENT, refusal);
  socket.close(REFUSED, refusal);
}

export function isOpen(socket: WebSocket): boolean {
  return socket.readyState === socket.OPEN;
}

/** Drops a receiver that has stopped reading, so that nobody can make the server hoard data. */
export function deliver(socket: WebSocket, data: string | Buffer): void {
  if (socket.bufferedAmount > LIMITS.bufferedBytes) socket.terminate();
  else socket.send(data);
}

export function tell(socket: WebSocket, message: ToGuest | ToHost): void {
  deliver(socket, JSON.stringify(message));
}

/** Passes on valid messages within the rate, and refuses the socket at the first other one. */
export function onMessages<Message>(
  socket: WebSocket,
  schema: GenericSchema<unknown, Message>,
  rate: Rate,
  handle: (message: Message) => void,
): void {
  const allowance = createAllowance(rate);
  socket.on('message', (data: Buffer, isBinary) => {
    if (!isOpen(socket)) return;
    const message = isBinary ? null : readMessage(schema, data.toString());
    if (!allowance.take()) refuse(socket, 'too-fast');
    else if (message === null) refuse(socket, 'malformed');
    else handle(message);
  });
}

/** Ends the socket unless it answers a ping in time. Browsers answer even while a page is busy or hidden. */
export function challenge(socket: WebSocket, seconds: number): Promise<void> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => socket.terminate(), seconds * 1000);
    function settle(): void {
      clearTimeout(deadline);
      socket.off('pong', settle).off('close', settle);
      resolve();
    }
    socket.on('pong', settle).on('close', settle);
    socket.ping();
  });
}

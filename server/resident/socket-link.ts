import type { WebSocket } from 'ws';
import { createFramedLink, PULSE_MS } from '#common/protocol/framed-link.ts';
import type { Link } from '#common/protocol/link.ts';

/** The server's own end of what a guest takes for the relay. */
export function linkOverSocket(socket: WebSocket): Link {
  const framed = createFramedLink(
    {
      send: (_lane, frame) => socket.send(frame),
      backlog: () => socket.bufferedAmount,
      isFaltering: () => false,
      close: () => socket.close(),
    },
    () => performance.now(),
  );
  const heartbeat = setInterval(framed.pulse, PULSE_MS).unref();
  // A Buffer's `slice` would share the socket's memory, where a plain array's copies it.
  socket.on('message', (frame: Buffer) =>
    framed.receive(new Uint8Array(frame.buffer, frame.byteOffset, frame.length)),
  );
  socket.on('close', () => {
    clearInterval(heartbeat);
    framed.lose();
  });
  return framed.link;
}

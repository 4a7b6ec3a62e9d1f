import type { Link } from '#common/protocol/link.ts';
import { carryLink, frameOf } from './carried-link.ts';

/** Takes over an open socket that the server relays to the far side. All three lanes share it. */
export function linkOverRelay(socket: WebSocket, role: 'guest' | 'host'): Link {
  const framed = carryLink({
    send(_lane, frame) {
      if (socket.readyState === WebSocket.OPEN) socket.send(frame);
    },
    backlog: () => socket.bufferedAmount,
    // The server pings both ends, and closes this socket when the other one dies.
    isFaltering: () => false,
    isReplaceable: role === 'guest',
    close: () => socket.close(),
  });
  socket.onmessage = (event) => framed.receive(frameOf(event));
  socket.onclose = framed.lose;
  return framed.link;
}

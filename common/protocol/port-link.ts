import { createInbox } from './inbox.ts';
import type { Lane, Link } from './link.ts';

type PortMessage = { lane: Lane; bytes: Uint8Array } | { closeReason: string };

/** A link over one end of a MessageChannel. The other end needs a link of its own. */
export function linkOverPort(port: MessagePort): Link {
  const inbox = createInbox();

  function shut(reason: string): void {
    port.close();
    inbox.close(reason);
  }

  port.onmessage = ({ data }: MessageEvent<PortMessage>) => {
    if ('closeReason' in data) shut(data.closeReason);
    else inbox.deliver(data.lane, data.bytes);
  };

  return {
    listen: inbox.listen,
    send(lane, bytes) {
      if (inbox.closed) return;
      // A view may share its buffer with other data, which a transfer would take away.
      const owned = bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
      port.postMessage({ lane, bytes: owned } satisfies PortMessage, [owned.buffer]);
    },
    close(reason) {
      if (inbox.closed) return;
      port.postMessage({ closeReason: reason } satisfies PortMessage);
      shut(reason);
    },
  };
}

/** Pipes two links into each other. No timer is involved, so it keeps pace in a hidden tab. */
export function joinLinks(first: Link, second: Link): void {
  first.listen({ onMessage: second.send, onClose: second.close });
  second.listen({ onMessage: first.send, onClose: first.close });
}

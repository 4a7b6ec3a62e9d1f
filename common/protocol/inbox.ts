import type { Lane, Link, LinkListener } from './link.ts';

/** The receiving end that every link shares: it keeps what arrives early, and reports one close. */
export interface Inbox {
  readonly closed: boolean;
  listen(listener: LinkListener): void;
  deliver(lane: Lane, bytes: Uint8Array): void;
  close(reason: string): void;
}

export function createInbox(): Inbox {
  const early: [Lane, Uint8Array][] = [];
  let listener: LinkListener | null = null;
  let closeReason: string | null = null;

  return {
    get closed() {
      return closeReason !== null;
    },
    listen(newListener) {
      const reasonBefore = closeReason;
      listener = newListener;
      for (const [lane, bytes] of early.splice(0)) {
        // The listener may close the link, or hand it on, from within a message.
        if (closeReason === reasonBefore) listener.onMessage(lane, bytes);
      }
      if (reasonBefore !== null && listener === newListener) listener.onClose(reasonBefore);
    },
    deliver(lane, bytes) {
      if (closeReason !== null) return;
      if (listener) listener.onMessage(lane, bytes);
      else early.push([lane, bytes]);
    },
    close(reason) {
      if (closeReason !== null) return;
      closeReason = reason;
      listener?.onClose(reason);
    },
  };
}

/** Takes a link from its listener, and keeps what comes until somebody listens to the one that is returned. */
export function holdMessages(link: Link): Link {
  const inbox = createInbox();
  link.listen({ onMessage: inbox.deliver, onClose: inbox.close });
  return { ...link, listen: inbox.listen };
}

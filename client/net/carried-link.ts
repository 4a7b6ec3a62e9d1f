import { type Carrier, createFramedLink, type FramedLink, PULSE_MS } from '#common/protocol/framed-link.ts';

/** A framed link with a timer for its heartbeat, for when there is no traffic to drive it. */
export function carryLink(carrier: Carrier): FramedLink {
  const framed = createFramedLink({ ...carrier, close }, () => performance.now());
  const heartbeat = setInterval(framed.pulse, PULSE_MS);
  // Otherwise the far side would take many seconds to notice that this tab has closed.
  addEventListener('pagehide', framed.lose);

  function close(): void {
    clearInterval(heartbeat);
    removeEventListener('pagehide', framed.lose);
    carrier.close();
  }

  return framed;
}

/** Text is never a frame, and an empty frame is refused as one. */
export function frameOf({ data }: MessageEvent<unknown>): Uint8Array {
  return data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array(0);
}

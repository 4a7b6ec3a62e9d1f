import type { Lane, Link } from '#common/protocol/link.ts';

/** Listens to a link and keeps all that it hears. */
export function record(link: Link) {
  const messages: [Lane, Uint8Array][] = [];
  const closes: string[] = [];
  link.listen({
    onMessage: (lane, bytes) => messages.push([lane, new Uint8Array(bytes)]),
    onClose: (reason) => closes.push(reason),
  });
  return { messages, closes };
}

import type { IncomingMessage } from 'node:http';
import { type Origins, inviteOriginFor } from './addresses.ts';

/** What the instance that took a WebSocket upgrade knows of it. It is plain data, so another can answer it. */
export interface Caller {
  /** What limits are counted by. */
  address: string;
  query: string;
  headers: IncomingMessage['headers'];
  stunPort: number | null;
  inviteOrigin: string | null;
}

export interface Premises {
  origins: Origins;
  stunPort: number | null;
  /** Whether every request comes through a proxy that adds the client's address to X-Forwarded-For. */
  isProxied: boolean;
}

const LOOPBACK_PEER = /^(127\.|::1$|::ffff:127\.)/;

function addressOf({ headers, socket }: IncomingMessage, { origins, isProxied }: Premises): string {
  const peer = socket.remoteAddress ?? '';
  const isFromTunnel = origins.internet !== undefined && LOOPBACK_PEER.test(peer);
  // Only the last entry is the proxy's own. A client can write the earlier ones.
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return (isProxied || isFromTunnel) && forwarded ? forwarded : peer;
}

export function describeCaller(request: IncomingMessage, query: string, premises: Premises): Caller {
  const { headers } = request;
  // A tunnel carries no UDP.
  const isTunnelled = `https://${headers.host}` === premises.origins.internet;
  return {
    address: addressOf(request, premises),
    query,
    headers,
    stunPort: isTunnelled ? null : premises.stunPort,
    inviteOrigin: inviteOriginFor(headers, premises.origins),
  };
}

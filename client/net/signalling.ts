import {
  type Ice,
  REFUSALS,
  REFUSED,
  type Refusal,
  SIGNAL_PATH,
  SIGNALLING_VERSION,
  type SocketRequest,
} from '#common/signalling/messages.ts';
import { TROUBLES } from '../ui/text/troubles.ts';

/** `server` is the page's own address, or the co-op server's for a copy on a static host. */
export function connect(server: URL, request: SocketRequest): WebSocket {
  const isSecure = server.protocol === 'https:' || server.protocol === 'wss:';
  const folder = server.pathname.replace(/\/?(index\.html)?$/, '/');
  const query = new URLSearchParams({ ...request, version: String(SIGNALLING_VERSION) });
  if (!isSecure && location.protocol === 'https:' && server.hostname !== 'localhost') {
    throw new Error(TROUBLES.insecureServer(server.origin));
  }
  const socket = new WebSocket(`${isSecure ? 'wss' : 'ws'}://${server.host}${folder}${SIGNAL_PATH}?${query}`);
  socket.binaryType = 'arraybuffer';
  return socket;
}

export function hangUp(socket: WebSocket): void {
  socket.onmessage = null;
  socket.onclose = null;
  socket.close();
}

export function refusalOf({ code, reason }: CloseEvent): Refusal | null {
  return code === REFUSED && Object.hasOwn(REFUSALS, reason) ? (reason as Refusal) : null;
}

export function noServerMessage(server: URL): string {
  return `No co-op server answers at ${server.host}. Either you are offline, or this copy of the game has none.`;
}

/** The game's own server is the only STUN server, and it names any TURN server. */
export function iceServersAt(server: URL, { stunPort, turn }: Ice): RTCIceServer[] {
  const stun = stunPort === null ? null : { urls: `stun:${server.hostname}:${stunPort}` };
  return [stun, turn].filter((iceServer) => iceServer !== null);
}

import { MalformedError } from '../protocol/bits.ts';
import {
  bytes,
  type Codec,
  decode,
  encode,
  flag,
  bits,
  list,
  struct,
  text,
  type ValueOf,
} from '../protocol/codec.ts';

// With no server, two players swap by hand what signalling would carry. A card holds only the few facts of an
// offer or an answer that vary, so it fits a QR code, and no peer's own SDP ever reaches the browser.

const MAX_PATHS = 8;
const FINGERPRINT_BYTES = 32;
const ICE_WORD = /^[\w+/-]{4,}$/;
const ADDRESS = /^([\d.]+|[\da-f:]+|[\da-f-]+\.local)$/i;
const HIGHEST_PRIORITY = 2_122_260_223;

const cardCodec = struct({
  user: text(64),
  password: text(64),
  fingerprint: bytes(FINGERPRINT_BYTES),
  paths: list(struct({ address: text(64), port: bits(16), isPublic: flag }), MAX_PATHS),
});
export type Card = ValueOf<typeof cardCodec>;

/** What follows `#call=` in an invite. */
export const callCodec = struct({ inviteCode: text(16), usesStun: flag, card: cardCodec });
/** `caller` is the `user` of the call that it answers. */
export const replyCodec = struct({ caller: text(64), card: cardCodec });
export type Call = ValueOf<typeof callCodec>;
export type Reply = ValueOf<typeof replyCodec>;

export function cardOf(sdp: string): Card {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  const candidates = sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (\w+)/gim);
  const paths = Array.from(candidates, ([, address, port, type]) => ({
    address,
    port: Number(port),
    isPublic: type === 'srflx',
  }));
  return {
    user: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    fingerprint: Uint8Array.from(field('fingerprint:sha-256 ').split(':'), (pair) =>
      Number.parseInt(pair, 16),
    ),
    paths: paths.toSorted((a, b) => Number(b.isPublic) - Number(a.isPublic)).slice(0, MAX_PATHS),
  };
}

/** The host starts the encryption, so that the guest's side can wait for as long as the reply takes to travel. */
export function sdpOf({ user, password, fingerprint }: Card, role: 'host' | 'guest'): string {
  const pairs = Array.from(fingerprint, (byte) => byte.toString(16).toUpperCase().padStart(2, '0'));
  return `v=0
o=- 1 1 IN IP4 127.0.0.1
s=-
t=0 0
a=group:BUNDLE 0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=mid:0
a=ice-ufrag:${user}
a=ice-pwd:${password}
a=ice-options:trickle
a=fingerprint:sha-256 ${pairs.join(':')}
a=setup:${role === 'host' ? 'active' : 'passive'}
a=sctp-port:5000
`.replaceAll('\n', '\r\n');
}

/** A browser ignores a candidate that it has had before, so each `round` words them afresh. */
export function candidatesOf({ paths }: Card, round: number): string[] {
  return paths.map(
    ({ address, port }, index) =>
      `candidate:${round * MAX_PATHS + index} 1 udp ${HIGHEST_PRIORITY - index} ${address} ${port} typ host`,
  );
}

/** In the base 64 of addresses. */
export function toWords<Value>(codec: Codec<Value>, value: Value): string {
  return btoa(String.fromCharCode(...encode(codec, value)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function isSound({ user, password, fingerprint, paths }: Card): boolean {
  const isWhole = ICE_WORD.test(user) && ICE_WORD.test(password) && fingerprint.length === FINGERPRINT_BYTES;
  return isWhole && paths.every(({ address }) => ADDRESS.test(address));
}

/** Forgives the spaces and line breaks that messaging adds. Null for anything cut short or garbled. */
export function fromWords<Value extends { card: Card }>(codec: Codec<Value>, words: string): Value | null {
  const base64 = words.replaceAll(/\s/g, '').replaceAll('-', '+').replaceAll('_', '/');
  if (!/^[\da-z+/]*$/i.test(base64) || base64.length % 4 === 1) return null;
  try {
    const value = decode(
      codec,
      Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
    );
    return isSound(value.card) ? value : null;
  } catch (error) {
    if (error instanceof MalformedError) return null;
    throw error;
  }
}

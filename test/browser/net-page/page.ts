import { answerCall, type OfferedCall, offerCall } from '#client/net/card-call.ts';
import { openRoom, type Room } from '#client/net/host-room.ts';
import { joinRoom } from '#client/net/join-room.ts';
import type { Lane, Link } from '#common/protocol/link.ts';
import { fromWords, replyCodec, toWords } from '#common/signalling/calling-card.ts';

const links: Link[] = [];
const heard: string[] = [];
let room: Room;
let offered: OfferedCall;

function describe(lane: Lane, bytes: Uint8Array) {
  const checksum = bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
  return `${lane} ${bytes.length} ${checksum}`;
}

function adopt(link: Link) {
  links.push(link);
  link.listen({
    onMessage: (lane, bytes) => heard.push(describe(lane, bytes)),
    onClose: (reason) => heard.push(`closed: ${reason}`),
  });
}

/** What the test drives: client/net with no game around it. */
const net = {
  async host(code: string, server = location.href) {
    const onTrouble = (message: string | null) => heard.push(`trouble: ${message}`);
    room = await openRoom({ server: new URL(server), code, onGuest: adopt, onTrouble });
    return { invite: room.invite, reach: room.reach };
  },
  async join(code: string, server = location.href) {
    const { link, carrier } = await joinRoom({ server: new URL(server), code });
    adopt(link);
    return carrier;
  },
  async offerCard(stun: string) {
    offered = await offerCall([stun]);
    return toWords(replyCodec, { caller: '', card: offered.card });
  },
  async answerCard(words: string, stun: string) {
    const { card, opened } = await answerCall(fromWords(replyCodec, words).card, [stun]);
    void opened.then(adopt);
    return toWords(replyCodec, { caller: '', card });
  },
  takeReply: (words: string) => offered.connect(fromWords(replyCodec, words).card).then(adopt),
  /** Returns what the far side should hear. */
  send(lane: Lane, length: number) {
    const bytes = Uint8Array.from({ length }, (_, index) => Math.imul(index, 0x9e3779b1) >>> 24);
    const description = describe(lane, bytes);
    for (const link of links) link.send(lane, bytes.slice());
    return description;
  },
  close: (reason: string) => links.forEach((link) => link.close(reason)),
  closeRoom: () => room.close(),
  linkCount: () => links.length,
  heard: () => heard,
  /** Spends each frame in script, as an overloaded device does. */
  hogMainThread(frameMs: number) {
    requestAnimationFrame(() => {
      const end = performance.now() + frameMs;
      while (performance.now() < end);
      net.hogMainThread(frameMs);
    });
  },
};

export type Net = typeof net;
Object.assign(window, { net });

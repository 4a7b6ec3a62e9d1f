import type { Link } from '#common/protocol/link.ts';
import { type Card, candidatesOf, cardOf, sdpOf } from '#common/signalling/calling-card.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import { setDeadline } from './deadline.ts';
import { openLanes } from './lanes.ts';

// A WebRTC call whose two cards the players carry by hand. simple-peer gives up at the first failed round of
// checks, and here those fail until the reply has been pasted, so this uses the browser's connection itself.

/** One dead network interface can hold gathering up for most of a minute. */
const GATHERING_SECONDS = 4;
/** A router forgets a way in after about half a minute, so the guest keeps opening it. */
const KNOCK_MS = 10_000;
const CONNECTING_SECONDS = 30;

interface End {
  readonly connection: RTCPeerConnection;
  readonly opened: Promise<Link>;
}

export interface OfferedCall {
  readonly card: Card;
  /** Takes the guest's card. It can be called once. */
  connect(reply: Card): Promise<Link>;
}

function createEnd(stunServers: readonly string[]): End {
  if (!('RTCPeerConnection' in window)) throw new Error(TROUBLES.noWebRtc);
  const connection = new RTCPeerConnection({
    iceServers: stunServers.map((server) => ({ urls: `stun:${server}` })),
  });
  const close = (): void => connection.close();
  const opened = new Promise<Link>((onOpen) =>
    openLanes(connection, { isReplaceable: false, close, onOpen }),
  );
  return { connection, opened };
}

async function makeCard(connection: RTCPeerConnection): Promise<Card> {
  const gathered = new Promise<void>((resolve) => {
    setDeadline(GATHERING_SECONDS, resolve);
    connection.onicecandidate = ({ candidate }) => candidate ?? resolve();
  });
  await connection.setLocalDescription();
  await gathered;
  const card = cardOf(connection.localDescription?.sdp ?? '');
  if (card.paths.length > 0) return card;
  connection.close();
  throw new Error(TROUBLES.noAddress);
}

/** A path that this browser cannot use is no reason to give up the others. */
function tryPaths(connection: RTCPeerConnection, card: Card, round: number): void {
  void Promise.allSettled(
    candidatesOf(card, round).map((candidate) => connection.addIceCandidate({ candidate, sdpMid: '0' })),
  );
}

/** The host's side. */
export async function offerCall(stunServers: readonly string[]): Promise<OfferedCall> {
  const { connection, opened } = createEnd(stunServers);
  return {
    card: await makeCard(connection),
    async connect(reply) {
      await connection.setRemoteDescription({ type: 'answer', sdp: sdpOf(reply, 'guest') });
      tryPaths(connection, reply, 0);
      const late = new Promise<null>((resolve) => setDeadline(CONNECTING_SECONDS, () => resolve(null)));
      const link = await Promise.race([opened, late]);
      if (link) return link;
      connection.close();
      throw new Error(TROUBLES.noPath);
    },
  };
}

/** The guest's side. `opened` waits for as long as the host takes. */
export async function answerCall(
  offer: Card,
  stunServers: readonly string[],
): Promise<{ card: Card; opened: Promise<Link> }> {
  const { connection, opened } = createEnd(stunServers);
  await connection.setRemoteDescription({ type: 'offer', sdp: sdpOf(offer, 'host') });
  const card = await makeCard(connection);
  let round = 0;
  const knock = (): void => tryPaths(connection, offer, round++);
  const knocking = setInterval(knock, KNOCK_MS);
  knock();
  return { card, opened: opened.finally(() => clearInterval(knocking)) };
}

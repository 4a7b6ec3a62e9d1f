import { LANES, type Lane, type Link } from '#common/protocol/link.ts';
import { carryLink, frameOf } from './carried-link.ts';

/** Both sides make the same channels up front, which saves the round trip of announcing them. */
const CHANNELS: Record<Lane, RTCDataChannelInit> = {
  fast: { negotiated: true, id: 1, ordered: false, maxRetransmits: 0 },
  reliable: { negotiated: true, id: 2 },
  bulk: { negotiated: true, id: 3 },
};

export interface LaneOptions {
  /** Whether this side can get another link by itself. */
  isReplaceable: boolean;
  /** Ends the connection. */
  close(): void;
  /** `lose` is for telling the link that its connection has gone. */
  onOpen(link: Link, lose: () => void): void;
}

/** Makes a data channel for each lane, and a link of them once all are open. */
export function openLanes(
  connection: RTCPeerConnection,
  { isReplaceable, close, onOpen }: LaneOptions,
): void {
  const open = (lane: Lane): RTCDataChannel => connection.createDataChannel(lane, CHANNELS[lane]);
  const channels = { fast: open('fast'), reliable: open('reliable'), bulk: open('bulk') };
  const all = Object.values(channels);
  const earlyEvents: MessageEvent[] = [];

  function openIfReady(): void {
    if (LANES.some((lane) => channels[lane].readyState !== 'open')) return;
    const framed = carryLink({
      send(lane, frame) {
        try {
          channels[lane].send(frame);
        } catch {
          // A channel can close before its event says so.
          framed.lose();
        }
      },
      backlog: (lane) => channels[lane].bufferedAmount,
      isFaltering: () => connection.iceConnectionState === 'disconnected',
      isReplaceable,
      close,
    });
    const receive = (event: MessageEvent): void => framed.receive(frameOf(event));
    for (const channel of all) Object.assign(channel, { onopen: null, onmessage: receive });
    channels.reliable.onclose = framed.lose;
    for (const event of earlyEvents.splice(0)) receive(event);
    onOpen(framed.link, framed.lose);
  }

  for (const channel of all) {
    channel.binaryType = 'arraybuffer';
    channel.onopen = openIfReady;
    // One channel may deliver before another has reported that it is open.
    channel.onmessage = (event) => earlyEvents.push(event);
  }
}

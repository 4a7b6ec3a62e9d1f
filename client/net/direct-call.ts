import Peer from 'simple-peer/simplepeer.min.js';
import { LANES, type Lane, type Link } from '#common/protocol/link.ts';
import type { Signal } from '#common/signalling/messages.ts';
import { carryLink, frameOf } from './carried-link.ts';

/** Both sides make the same channels up front, which saves the round trip of announcing them. */
const CHANNELS: Record<Lane, RTCDataChannelInit> = {
  fast: { negotiated: true, id: 1, ordered: false, maxRetransmits: 0 },
  reliable: { negotiated: true, id: 2 },
  bulk: { negotiated: true, id: 3 },
};

/** What this adapter uses of the pinned version beyond its documented interface. */
interface PeerInternals {
  _pc?: RTCPeerConnection;
  _createOffer(): void;
  negotiate(): void;
}

export interface CallOptions {
  /** The host makes the offer, while the guest's socket is still opening. */
  role: 'guest' | 'host';
  /** Always given: simple-peer's default is other people's STUN servers. */
  iceServers: RTCIceServer[];
  onSignal(signal: Signal): void;
  /** At most one of these two is called, once. */
  onOpen(link: Link): void;
  onFail(): void;
}

/** An attempt at a WebRTC connection. */
export interface DirectCall {
  accept(signal: Signal): void;
  /** Gives up without a callback. Does nothing once the link is open. */
  abandon(): void;
}

function openChannels(connection: RTCPeerConnection): Record<Lane, RTCDataChannel> {
  function open(lane: Lane): RTCDataChannel {
    const channel = connection.createDataChannel(lane, CHANNELS[lane]);
    channel.binaryType = 'arraybuffer';
    return channel;
  }
  return { fast: open('fast'), reliable: open('reliable'), bulk: open('bulk') };
}

function linkOverChannels(
  peer: Peer.Instance,
  connection: RTCPeerConnection,
  channels: Record<Lane, RTCDataChannel>,
  isReplaceable: boolean,
): Link {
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
    close() {
      peer.destroy();
    },
  });
  for (const lane of LANES) channels[lane].onmessage = (event) => framed.receive(frameOf(event));
  peer.on('close', framed.lose);
  return framed.link;
}

/** The only place that touches simple-peer. Null where WebRTC is missing or switched off. */
export function startDirectCall({
  role,
  iceServers,
  onSignal,
  onOpen,
  onFail,
}: CallOptions): DirectCall | null {
  if (!Peer.WEBRTC_SUPPORT) return null;
  const peer = new Peer({
    initiator: role === 'host',
    trickle: true,
    config: { iceServers },
    channelConfig: { negotiated: true, id: 0 },
    // This comes one turn of the event loop before the 'signal' event, and on a busy page a turn is a frame.
    sdpTransform(sdp: string) {
      onSignal({ type: role === 'host' ? 'offer' : 'answer', sdp });
      return sdp;
    },
  });
  // Every error is followed by 'close'.
  peer.on('error', () => {});
  // simple-peer has room for one channel, so the lanes use its connection, and its own stream is discarded.
  peer.resume();
  const internals = peer as unknown as PeerInternals;
  const connection = internals._pc;
  if (!connection) return null;
  // It would otherwise make the offer from a timer, which a hidden tab delays.
  internals.negotiate = () => internals._createOffer();
  const channels = openChannels(connection);
  const earlyEvents: [RTCDataChannel, MessageEvent][] = [];
  let isCalling = true;

  function openIfReady(): void {
    if (!isCalling || LANES.some((lane) => channels[lane].readyState !== 'open')) return;
    isCalling = false;
    const link = linkOverChannels(peer, connection as RTCPeerConnection, channels, role === 'guest');
    for (const [channel, event] of earlyEvents.splice(0)) channel.onmessage?.(event);
    onOpen(link);
  }

  for (const channel of Object.values(channels)) {
    channel.onopen = openIfReady;
    // One channel may deliver before another has reported that it is open.
    channel.onmessage = (event) => earlyEvents.push([channel, event]);
  }
  peer.on('signal', (signal) => {
    if (isCalling && signal.type === 'candidate') onSignal(signal);
  });
  peer.on('close', () => {
    if (!isCalling) return;
    isCalling = false;
    onFail();
  });

  return {
    accept(signal) {
      try {
        peer.signal(signal as Peer.SignalData);
      } catch {
        peer.destroy();
      }
    },
    abandon() {
      if (!isCalling) return;
      isCalling = false;
      peer.destroy();
    },
  };
}

import Peer from 'simple-peer/simplepeer.min.js';
import type { Link } from '#common/protocol/link.ts';
import type { Signal } from '#common/signalling/messages.ts';
import { openLanes } from './lanes.ts';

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
  let isCalling = true;
  openLanes(connection, {
    isReplaceable: role === 'guest',
    close: () => void peer.destroy(),
    onOpen(link, lose) {
      if (!isCalling) return;
      isCalling = false;
      peer.on('close', lose);
      onOpen(link);
    },
  });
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

/** `fast` may lose or reorder messages. The others deliver once and in order; `bulk` yields to the rest. */
export const LANES = ['fast', 'reliable', 'bulk'] as const;
export type Lane = (typeof LANES)[number];

/** The largest whole message on the reliable and bulk lanes. Carriers split and rejoin as they need. */
export const MAX_MESSAGE_BYTES: number = 8 * 1024 * 1024;

export interface LinkListener {
  onMessage(lane: Lane, bytes: Uint8Array): void;
  /** Called once, whichever side closed. The reason is fit to show to a player. */
  onClose(reason: string): void;
}

/** A two-way path between one player and the authority, whatever carries it. */
export interface Link {
  /** Takes the bytes over, since a carrier may transfer their buffer. Does nothing once closed. */
  send(lane: Lane, bytes: Uint8Array): void;
  /** What arrives before there is a listener waits for it. */
  listen(listener: LinkListener): void;
  /** Reliable messages already sent still arrive, if the far side is there. */
  close(reason: string): void;
}

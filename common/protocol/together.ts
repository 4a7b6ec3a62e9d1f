import { bytes, flag, float32, list, oneOf, optional, struct, text, unsigned } from './codec.ts';
import { MAX_BYTES_PER_CHARACTER, MAX_ROSTER, nameCodec } from './greeting.ts';

// What players say to each other through the host, and what its owner decides about them.

export const MAX_CHAT_LENGTH = 160;
export const MAX_BANNED = 256;
/** A voice carries this far. */
export const VOICE_METRES = 70;
export const MAX_VOICE_PACKETS = 6;
export const MAX_VOICE_PACKET_BYTES = 300;

const words = text(MAX_CHAT_LENGTH * MAX_BYTES_PER_CHARACTER);
/** A ping on a creature follows it, for those who have it in view. */
const ping = { x: float32, y: float32, z: float32, creature: optional(unsigned) };
/** Opus, in one channel. The host passes it on unread. */
const packets = list(bytes(MAX_VOICE_PACKET_BYTES), MAX_VOICE_PACKETS);

export const TOGETHER_REQUESTS = {
  say: { words },
  ping,
  listen: { isListening: flag },
  speak: { packets },
  lock: { isLocked: flag },
  expel: { player: unsigned, isBan: flag },
  /** By place in the list of the banned. */
  pardon: { index: unsigned },
};

const downed = struct({
  player: unsigned,
  untilTick: unsigned,
  rescue: optional(struct({ helper: unsigned, doneTick: unsigned })),
});

export const TOGETHER_NEWS = {
  company: {
    isLocked: flag,
    /** Names, which only the owner is told. */
    banned: list(nameCodec, MAX_BANNED),
    /** Players whose game is loading, hidden or suspended. */
    away: list(unsigned, MAX_ROSTER),
    downed: list(downed, MAX_ROSTER),
  },
  said: { player: unsigned, words },
  /** The player's last line or ping came too soon after the others, and went to nobody. */
  hushed: {},
  pinged: { player: unsigned, ...ping },
  spoke: { player: unsigned, packets },
  raised: { player: unsigned, helper: unsigned },
  /** For the owner. */
  'turned-away': { name: nameCodec, cause: oneOf(['locked', 'full', 'older', 'newer']) },
};

import { MAX_KEY_BYTES, MAX_SAVE_BYTES } from '../saved-record.ts';
import {
  bits,
  bytes,
  flag,
  indexBelow,
  optional,
  struct,
  text,
  union,
  unsigned,
  type ValueOf,
} from './codec.ts';
import { MAX_MESSAGE_BYTES } from './link.ts';

// The bulk lane, which carries files and the guests' copies of the world.

export const HEIR_COUNT = 2;
/** One piece a tick. With its framing that stays under 10,000 bytes a second. */
export const PIECE_BYTES = 480;
/** A device's strength is its number of cores, and this much more if it is no phone, which suspends its pages. */
export const COMPUTER_STRENGTH = 128;
export const UPLOAD_BYTES = 1900;
const MAX_NAME_BYTES = 256;

export const bulkCodec = union({
  /** A file that the player asked for, or null if the world has no such file. */
  file: { name: text(1200), bytes: optional(bytes(MAX_MESSAGE_BYTES)) },
  /** The pieces of a batch join into a run of `packedRecordCodec`. A copy changes only by whole batches. */
  piece: { bytes: bytes(PIECE_BYTES), isLast: flag },
  /** How much of an upload the host has. With a `refusal`, it takes no more. */
  received: { bytes: unsigned, refusal: optional(text(MAX_NAME_BYTES)) },
  /** Heir 0 takes over first. */
  standing: { worldName: text(MAX_NAME_BYTES), heir: optional(indexBelow(HEIR_COUNT)) },
});

/** `size` is that of the record before it was deflated, or null if it was not. */
export const packedRecordCodec = struct({
  key: text(MAX_KEY_BYTES),
  size: optional(unsigned),
  bytes: bytes(MAX_SAVE_BYTES),
});

export const keeperCodec = union({
  /** Asks for a copy. The strongest devices become the heirs. */
  keep: { strength: bits(8), hasLand: flag },
  /** The last batch has arrived. */
  kept: {},
  /** The next bytes of a file that the player is bringing into the world, from `start`. */
  upload: { name: text(MAX_NAME_BYTES), start: unsigned, bytes: bytes(UPLOAD_BYTES) },
});

export type Bulk = ValueOf<typeof bulkCodec>;
export type FromKeeper = ValueOf<typeof keeperCodec>;

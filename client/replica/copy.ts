import { inflateSync } from 'fflate';
import { BitReader, MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import {
  type Bulk,
  bulkCodec,
  type FromKeeper,
  keeperCodec,
  packedRecordCodec,
} from '#common/protocol/copies.ts';
import type { Link } from '#common/protocol/link.ts';
import { MAX_SAVE_BYTES, MAX_SAVE_RECORDS, type SavedRecord } from '#common/saved-record.ts';

const TOO_LARGE = 'The world is too large';

/** A guest's copy of the whole world. Like the replica, it uses no browser feature. */
export interface Copy {
  /** The link to play over, which no longer carries the copy. */
  readonly link: Link;
  /** Always the records of one tick. */
  readonly records: Map<string, SavedRecord>;
  readonly worldName: string;
  /** 0 takes over first. Null for a guest who is no heir. */
  readonly heir: number | null;
}

export interface CopyOptions {
  /** From 0 to 255. */
  readonly strength: number;
  /** The world's tiles, if this device has them all. */
  readonly land: readonly SavedRecord[] | null;
  /** Called with each batch, once `records` holds it. */
  onBatch(batch: SavedRecord[]): void;
}

function inflate(bytes: Uint8Array, size: number): Uint8Array {
  try {
    return inflateSync(bytes, { out: new Uint8Array(size) });
  } catch {
    throw new MalformedError('A record cannot be unpacked');
  }
}

function unpack(pieces: readonly Uint8Array[], length: number): SavedRecord[] {
  const joined = new Uint8Array(length);
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  const reader = new BitReader(joined);
  const batch: SavedRecord[] = [];
  for (let room = MAX_SAVE_BYTES; !reader.isAtEnd; ) {
    const { key, size, bytes } = packedRecordCodec.read(reader);
    room -= size ?? bytes.length;
    if (room < 0 || batch.length >= MAX_SAVE_RECORDS) throw new MalformedError(TOO_LARGE);
    batch.push({ key, bytes: size === null ? bytes : inflate(bytes, size) });
  }
  return batch;
}

/** Asks the host for a copy, and keeps it up to date while somebody listens to the returned link. */
export function keepCopy(carrier: Link, { strength, land, onBatch }: CopyOptions): Copy {
  const records = new Map(land?.map((tile) => [tile.key, tile]));
  const say = (message: FromKeeper): void => carrier.send('bulk', encode(keeperCodec, message));
  let pieces: Uint8Array[] = [];
  let length = 0;
  let size = 0;

  function apply(batch: SavedRecord[]): void {
    const latest = new Map(batch.map((record) => [record.key, record]));
    const added = [...latest.keys()].filter((key) => !records.has(key));
    for (const { key, bytes } of latest.values())
      size += bytes.length - (records.get(key)?.bytes.length ?? 0);
    if (size > MAX_SAVE_BYTES || records.size + added.length > MAX_SAVE_RECORDS)
      throw new MalformedError(TOO_LARGE);
    for (const [key, record] of latest) records.set(key, record);
    say({ kind: 'kept' });
    onBatch(batch);
  }

  function receive(message: Extract<Bulk, { kind: 'standing' | 'piece' }>): void {
    if (message.kind === 'standing') {
      Object.assign(copy, { worldName: message.worldName, heir: message.heir });
      return;
    }
    if (message.bytes.length > 0) pieces.push(message.bytes);
    length += message.bytes.length;
    if (length > MAX_SAVE_BYTES || pieces.length > 2 * MAX_SAVE_RECORDS) throw new MalformedError(TOO_LARGE);
    if (!message.isLast) return;
    const batch = unpack(pieces, length);
    [pieces, length] = [[], 0];
    apply(batch);
  }

  const link: Link = {
    ...carrier,
    listen({ onMessage, onClose }) {
      carrier.listen({
        onClose,
        onMessage(lane, bytes) {
          try {
            const message = lane === 'bulk' ? decode(bulkCodec, bytes) : null;
            if (message?.kind === 'standing' || message?.kind === 'piece') receive(message);
            else onMessage(lane, bytes);
          } catch (error) {
            if (!(error instanceof MalformedError)) throw error;
            carrier.close(`The host sent a copy of the world that makes no sense. ${error.message}.`);
          }
        },
      });
    },
  };
  const copy: Copy = { link, records, worldName: '', heir: null };
  say({ kind: 'keep', strength, hasLand: land !== null });
  return copy;
}

import { deflateSync } from 'fflate';
import { encode } from '#common/protocol/codec.ts';
import { PIECE_BYTES, packedRecordCodec } from '#common/protocol/copies.ts';
import { isTile, type SavedRecord } from '#common/saved-record.ts';

/** The records of one moment, on their way to one guest. */
export interface Batch {
  readonly waiting: SavedRecord[];
  /** What is left of the record being sent. */
  rest: Uint8Array;
}

/** Every guest is sent the same bytes, so each record is packed once. */
const packedRecords = new WeakMap<SavedRecord, Uint8Array>();

function pack(record: SavedRecord): Uint8Array {
  const { key, bytes } = record;
  const deflated = isTile(record) ? bytes : deflateSync(bytes, { level: 1 });
  const isShorter = deflated.length < bytes.length;
  return encode(
    packedRecordCodec,
    isShorter ? { key, size: bytes.length, bytes: deflated } : { key, size: null, bytes },
  );
}

export function createBatch(records: readonly SavedRecord[]): Batch {
  return { waiting: records.toReversed(), rest: new Uint8Array() };
}

/** Records are packed only as their turn comes, which spreads the work over the ticks. */
export function takePiece(batch: Batch): { bytes: Uint8Array; isLast: boolean } {
  const piece = new Uint8Array(PIECE_BYTES);
  let length = 0;
  while (length < PIECE_BYTES) {
    if (batch.rest.length === 0) {
      const record = batch.waiting.pop();
      if (!record) break;
      batch.rest = packedRecords.get(record) ?? pack(record);
      packedRecords.set(record, batch.rest);
    }
    const part = batch.rest.subarray(0, PIECE_BYTES - length);
    piece.set(part, length);
    length += part.length;
    batch.rest = batch.rest.subarray(part.length);
  }
  return { bytes: piece.subarray(0, length), isLast: batch.rest.length === 0 && batch.waiting.length === 0 };
}

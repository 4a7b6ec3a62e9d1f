import * as v from 'valibot';
import { blocksAcross, type LandBlock } from '#common/land/block.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { blockCodec } from '#common/protocol/edits.ts';
import { DamagedSaveError } from '#common/saved-record.ts';
import type { LandSpec } from '#common/space/land.ts';
import { type Thing, ThingSchema } from '#common/space/things.ts';
import { parseRecord, Whole, writeRecord } from '../records/format.ts';
import type { Records } from '../records/records.ts';
import { createEdits, type Edits } from './edits.ts';

const thingKey = (address: string, id: number | ''): string => `space ${address} thing ${id}`;
const blockKey = (address: string, index: number | ''): string => `space ${address} block ${index}`;

const ThingRecord = v.object({ id: Whole, thing: v.nullable(ThingSchema) });

export function recordThing(records: Records, address: string, id: number, thing: Thing | null): void {
  writeRecord(records, ThingRecord, thingKey(address, id), { id, thing });
}

export function recordBlock(records: Records, address: string, block: LandBlock): void {
  records.put(blockKey(address, block.index), encode(blockCodec, block));
}

export function isEdited(records: Records, address: string): boolean {
  return [thingKey, blockKey].some((keyOf) => records.startingWith(keyOf(address, '')).length > 0);
}

/** A block that is off the land lies dormant. */
export function readEdits(records: Records, address: string, land: LandSpec): Edits {
  const saved = records
    .startingWith(thingKey(address, ''))
    .map(({ key, bytes }) => parseRecord(ThingRecord, key, bytes));
  const edits = {
    ...createEdits(),
    things: new Map(saved.flatMap(({ id, thing }) => (thing ? [[id, thing] as const] : []))),
  };
  for (const { key, bytes } of records.startingWith(blockKey(address, ''))) {
    try {
      const block = decode(blockCodec, bytes);
      if (block.index < blocksAcross(land) ** 2) edits.blocks.set(block.index, block);
    } catch (error) {
      throw error instanceof MalformedError ? new DamagedSaveError(key, error.message) : error;
    }
  }
  return edits;
}

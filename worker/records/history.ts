import { bytesToHex } from '@noble/curves/utils.js';
import { HISTORY_KEY, HistorySchema, withOpening } from '#common/saves/history.ts';
import type { World } from '../world.ts';
import { readRecord, writeRecord } from './format.ts';

const OPENING_ID_BYTES = 8;

/** Marks where this run begins, so that copies which part here can later be told apart. */
export function recordOpening({ records, tick }: World, randomBytes: (count: number) => Uint8Array): void {
  const history = readRecord(records, HistorySchema, HISTORY_KEY);
  const id = bytesToHex(randomBytes(OPENING_ID_BYTES));
  writeRecord(records, HistorySchema, HISTORY_KEY, withOpening(history, id, tick));
}

import * as v from 'valibot';
import { clamp } from '#common/math/scalar.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { Finite } from '#common/space/fields.ts';
import { writeRecord } from './format.ts';
import { liveReader } from './live-record.ts';
import type { Records } from './records.ts';

// What belongs to all of a world's players. It is saved, so it holds for whoever hosts next.

const GUEST_LIST_KEY = 'guest list';
const MAX_PIN_METRES = 1e6;
const pinsKey = (address: string): string => `space ${address} pins`;

const GuestListRecord = v.object({
  isLocked: v.boolean(),
  banned: v.array(v.object({ publicKey: v.string(), name: v.string() })),
  /** Keys that count as strangers at a locked door, until they have been let in again. */
  kicked: v.array(v.string()),
});
/** A guest may pin any place at all, so one that is far out is pulled in, and never refused. */
const Place = v.pipe(
  Finite,
  v.transform((metres) => clamp(metres, -MAX_PIN_METRES, MAX_PIN_METRES)),
);
const PinsRecord = v.array(
  v.object({ x: Place, z: Place, label: v.pipe(v.string(), v.transform(tidyName)) }),
);

export type GuestList = v.InferOutput<typeof GuestListRecord>;
export type Pins = v.InferOutput<typeof PinsRecord>;

const readGuestList = liveReader(GuestListRecord, { isLocked: false, banned: [], kicked: [] });
const readPins = liveReader(PinsRecord, []);

export function guestListIn(records: Records): GuestList {
  return readGuestList(records, GUEST_LIST_KEY);
}

export function amendGuestList(records: Records, changes: Partial<GuestList>): void {
  writeRecord(records, GuestListRecord, GUEST_LIST_KEY, { ...guestListIn(records), ...changes });
}

export function pinsIn(records: Records, address: string): Pins {
  return readPins(records, pinsKey(address));
}

export function recordPins(records: Records, address: string, pins: Pins): void {
  writeRecord(records, PinsRecord, pinsKey(address), pins);
}

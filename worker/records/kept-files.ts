import { isTile, TILE_PREFIX } from '#common/saved-record.ts';
import {
  joinKept,
  KEPT_NAMES,
  KEPT_PREFIX,
  MAX_KEPT_BYTES,
  partNames,
  splitKept,
} from '#common/space/kept.ts';
import { KEYS } from './format.ts';
import type { Records } from './records.ts';

export function isKeptPart(key: string): boolean {
  return key.includes(` ${KEPT_PREFIX}`);
}

export function readKept(records: Records, address: string, name: string): Uint8Array {
  return joinKept(
    name,
    partNames(name).map((part) => records.get(KEYS.tile(address, part))),
  );
}

export function keepFile(records: Records, address: string, name: string, bytes: Uint8Array): void {
  for (const [part, partBytes] of splitKept(name, bytes)) records.put(KEYS.tile(address, part), partBytes);
}

/** Says whether so many more bytes fit. If need be, it empties the files that neither a record nor `inUse` names. */
export function makeRoom(records: Records, bytes: number, inUse: string): boolean {
  const parts = records.startingWith(TILE_PREFIX).filter(({ key }) => isKeptPart(key));
  const fits = (kept: typeof parts): boolean =>
    kept.reduce((sum, part) => sum + part.bytes.length, bytes) <= MAX_KEPT_BYTES;
  if (fits(parts)) return true;
  const texts = records
    .changedSince(-1)
    .flatMap((record) => (isTile(record) ? [] : new TextDecoder().decode(record.bytes)));
  const named = new Set([inUse, ...texts].flatMap((text) => text.match(KEPT_NAMES) ?? []));
  const wanted = new Set(parts.filter(({ key }) => named.has(key.match(KEPT_NAMES)?.at(-1) ?? '')));
  if (!fits([...wanted])) return false;
  for (const part of parts) if (!wanted.has(part)) records.put(part.key, new Uint8Array());
  return true;
}

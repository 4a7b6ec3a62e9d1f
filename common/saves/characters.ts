import * as v from 'valibot';
import { CHARACTER_PREFIX, isTile, type SavedRecord } from '../saved-record.ts';
import { parseRecord } from './outline.ts';

const IDENTITY = /^[\da-f]{64} \d+$/;
const NamedSchema = v.object({ name: v.string() });

export interface Persona {
  /** A public key, and which of its characters this is. */
  readonly identity: string;
  readonly name: string;
}

export function charactersIn(records: readonly SavedRecord[]): Persona[] {
  return records
    .filter(({ key }) => key.startsWith(CHARACTER_PREFIX))
    .map(({ key, bytes }) => ({
      identity: key.slice(CHARACTER_PREFIX.length),
      name: parseRecord(NamedSchema, key, bytes).name,
    }));
}

/**
 * Exchanges two characters between their keys, with their graves, their tames and whatever else names an owner.
 * It works on the records' text, so that no kind of record can be forgotten.
 */
export function swapCharacters(
  records: readonly SavedRecord[],
  first: string,
  second: string,
): SavedRecord[] {
  if (![first, second].every((identity) => IDENTITY.test(identity))) return [...records];
  const either = new RegExp(`(${first}|${second})(?!\\d)`, 'g');
  const swap = (text: string): string =>
    text.replaceAll(either, (found) => (found === first ? second : first));
  return records.map((record) => {
    const text = isTile(record) ? '' : new TextDecoder().decode(record.bytes);
    const swapped = swap(text);
    return {
      key: swap(record.key),
      bytes: swapped === text ? record.bytes : new TextEncoder().encode(swapped),
    };
  });
}

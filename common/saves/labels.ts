import type { SavedRecord } from '../saved-record.ts';
import { byKey } from './outline.ts';

/** Records that only a file has. Any of them may be empty. */
export interface Labels {
  readonly name: string;
  /** A small JPEG. */
  readonly picture: Uint8Array;
  /** The character of whoever made the file. */
  readonly player: string;
}

const LABEL_KEYS = new Set(['name', 'picture', 'player']);
export const MAX_WORLD_NAME_LENGTH = 64;
const NAMELESS = 'World';

/** One line, with no control characters. */
export function tidyWorldName(name: string): string {
  const plain = name.replaceAll(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ');
  return plain.trim().slice(0, MAX_WORLD_NAME_LENGTH).trim();
}

export function withLabels(
  records: readonly SavedRecord[],
  { name, picture, player }: Labels,
): SavedRecord[] {
  const encoder = new TextEncoder();
  return [
    ...records,
    { key: 'name', bytes: encoder.encode(name) },
    { key: 'picture', bytes: picture },
    { key: 'player', bytes: encoder.encode(player) },
  ];
}

export function takeLabels(all: readonly SavedRecord[]): Labels & { records: SavedRecord[] } {
  const found = byKey(all);
  const decoder = new TextDecoder();
  return {
    name: tidyWorldName(decoder.decode(found.get('name'))) || NAMELESS,
    picture: found.get('picture') ?? new Uint8Array(),
    player: decoder.decode(found.get('player')),
    records: all.filter(({ key }) => !LABEL_KEYS.has(key)),
  };
}

import { jsonRecord } from '#common/saved-record.ts';

/** The least that passes for a save. */
export function sampleSave(tick: number) {
  return [
    jsonRecord('world', { format: 1, invite: 'ABCDEFGH23', tick }),
    jsonRecord('history', { lineage: 'a', openings: [{ id: 'a', tick: 0 }] }),
  ];
}

export async function bytesOf(...parts) {
  return new Uint8Array(await new Blob(await Promise.all(parts)).arrayBuffer());
}

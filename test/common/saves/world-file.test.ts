import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { jsonRecord } from '#common/saved-record.ts';
import { charactersIn, swapCharacters } from '#common/saves/characters.ts';
import { takeLabels, withLabels } from '#common/saves/labels.ts';
import { asSeparateWorld, byKey, outlineOf } from '#common/saves/outline.ts';
import { packBatch, packWorldFile, unpackWorldFile } from '#common/saves/world-file.ts';
import { bytesOf, sampleSave } from './sample.ts';

const save = [...sampleSave(7), { key: 'tile ü', bytes: Uint8Array.of(0, 10, 13, 10, 255) }];
const file = await bytesOf(packWorldFile(save));

test('a file gives back its records and labels', async () => {
  const labels = { name: 'Дом <b>', picture: Uint8Array.of(1), player: 'x 1' };
  const unpacked = await unpackWorldFile(await bytesOf(packWorldFile(withLabels(save, labels))));
  expect(unpacked).toMatchObject({ isWhole: true, outline: { tick: 7, invite: 'ABCDEFGH23' } });
  expect(takeLabels(unpacked.records)).toEqual({ ...labels, records: save });
});

test('a file that is cut anywhere opens at its last whole save, or is refused', async () => {
  const journal = await bytesOf(file, packBatch(sampleSave(8)));
  for (let length = 0; length <= journal.length; length += length < journal.length - 5 ? 5 : 1) {
    const outcome = await unpackWorldFile(journal.slice(0, length)).then(
      ({ outline, isWhole }) => [outline.tick, isWhole],
      () => 'refused',
    );
    const expected = length === journal.length ? [8, true] : [7, length === file.length];
    expect(outcome, `${length} bytes`).toEqual(length < file.length ? 'refused' : expected);
  }
});

test('no changed byte gives a different world', async () => {
  const property = fc.asyncProperty(
    fc.nat(file.length - 1),
    fc.integer({ min: 1, max: 255 }),
    async (at, flip) => {
      const outcome = await unpackWorldFile(file.with(at, file[at] ^ flip)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).toMatch(/damaged|not a Fernwild|newer version/);
      else expect(outcome.records).toEqual(save);
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 100 });
});

test.each([
  ['is empty', new Uint8Array(), /empty/],
  ['was zipped for sending', zipSync({ 'Home.fernwild': file }), /ZIP archive/],
  ['is a sign-in page', new TextEncoder().encode('<!doctype html>'), /not a Fernwild world/],
  ['was saved by a text editor', new TextEncoder().encode(new TextDecoder().decode(file)), /damaged/],
  ['has a newer layout', file.with(8, 2), /newer version/],
])('a file that %s is refused with the cause', async (_what, bytes, cause) => {
  await expect(unpackWorldFile(bytes)).rejects.toThrow(cause);
});

test('a newline after the end does no harm', async () => {
  expect((await unpackWorldFile(await bytesOf(file, '\r\n'))).records).toEqual(save);
});

test.each([
  ['is from a newer game', [jsonRecord('world', { format: 2 })], /newer version/],
  ['holds no world', save.slice(1), /damaged \(world: it is missing/],
])('a sound file that %s is refused', async (_what, records, cause) => {
  await expect(unpackWorldFile(await bytesOf(packWorldFile(records)))).rejects.toThrow(cause);
});

test('a separate copy has its own invite and lineage', () => {
  const { invite, history, tick } = outlineOf(byKey(asSeparateWorld(save)));
  expect([invite === 'ABCDEFGH23', history.lineage === 'a', tick]).toEqual([false, false, 7]);
});

test('swapped characters take what they own with them, and leave a tenth character alone', () => {
  const [ada, bo, tenth] = [`${'a'.repeat(64)} 1`, `${'b'.repeat(64)} 2`, `${'a'.repeat(64)} 10`];
  const records = [
    jsonRecord(`character ${ada}`, { name: 'Ada' }),
    jsonRecord(`character ${bo}`, { name: 'Bo' }),
    jsonRecord(`character ${tenth}`, { name: 'Ten' }),
    jsonRecord('cell', { owners: [ada, bo, tenth] }),
    ...save,
  ];
  const swapped = swapCharacters(records, ada, bo);
  expect(charactersIn(swapped).map(({ identity }) => identity)).toEqual([bo, ada, tenth]);
  expect(swapped.slice(3)).toEqual([jsonRecord('cell', { owners: [bo, ada, tenth] }), ...save]);
});

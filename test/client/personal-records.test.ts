import { expect, test } from 'vitest';
import { noteFeats, readRecords } from '#client/storage/personal-records.ts';

const feats = {
  hoursAlive: 30,
  biggestHunt: { title: 'Raptor', metres: 3 },
  slain: 2,
  tamed: 0,
  caught: 0,
  built: 9,
};

function storageOf(text) {
  const storage = { getItem: () => text, setItem: (_key, value) => (text = value) };
  return () => storage;
}

test('each record is the best of any world, and a later version’s fields are kept', () => {
  const storage = storageOf('{"flown":7,"slain":"many"}');
  noteFeats(storage, feats);
  noteFeats(storage, { ...feats, hoursAlive: 2, slain: 5, biggestHunt: { title: 'Compy', metres: 1 } });
  expect(readRecords(storage)).toEqual({ ...feats, slain: 5, flown: 7 });
});

test('records that are unreadable start from nothing', () => {
  expect(readRecords(storageOf('{'))).toMatchObject({ hoursAlive: 0, biggestHunt: null });
});

import { describe, expect, test } from 'vitest';
import { createSettings } from '#client/settings.ts';

function storageWith(text = null) {
  const storage = { text, getItem: () => storage.text, setItem: (_, value) => void (storage.text = value) };
  return storage;
}

const open = (storage, preferences?) => createSettings(() => storage, preferences);
const DEFAULTS = open(storageWith()).current;

describe('settings', () => {
  test('a change is announced, stored with its version, and there next time', () => {
    const storage = storageWith();
    const settings = open(storage);
    const seen = [];
    settings.watch(({ fieldOfView }) => seen.push(fieldOfView));
    settings.change({ fieldOfView: 80 });
    expect(seen).toEqual([55, 80]);
    expect(JSON.parse(storage.text)).toEqual({ version: 1, fieldOfView: 80 });
    expect(open(storage).current).toEqual({ ...DEFAULTS, fieldOfView: 80 });
  });

  test.each(['{', 'null', '[1]', '"text"'])('the stored text %s gives the defaults', (text) => {
    expect(open(storageWith(text)).current).toEqual(DEFAULTS);
  });

  test('a bad value costs none of the good ones', () => {
    const stored = { name: 'Ash', fieldOfView: 9000, quality: 'ultra', keyboardBindings: { jump: 7 } };
    expect(open(storageWith(JSON.stringify(stored))).current).toEqual({ ...DEFAULTS, name: 'Ash' });
  });

  test('what a later version or another tab wrote is kept', () => {
    const storage = storageWith('{"version":2,"snapTurn":30}');
    const [first, second] = [open(storage), open(storage)];
    first.change({ name: 'Ash' });
    second.change({ captions: true });
    expect(JSON.parse(storage.text)).toEqual({ version: 2, snapTurn: 30, name: 'Ash', captions: true });
  });

  test("the device's preference holds until the player chooses", () => {
    expect(open(storageWith(), { reducedMotion: true }).current.reducedMotion).toBe(true);
    expect(open(storageWith('{"reducedMotion":false}'), { reducedMotion: true }).current.reducedMotion).toBe(
      false,
    );
  });

  test('with storage blocked, changes last as long as the page', () => {
    const settings = createSettings(() => {
      throw new Error('Access is denied');
    });
    settings.change({ invertLook: true });
    expect(settings.current).toEqual({ ...DEFAULTS, invertLook: true });
  });
});

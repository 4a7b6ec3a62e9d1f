import { expect, test } from 'vitest';
import { createGovernor } from '#client/render/governor.ts';
import { PRESETS } from '#client/render/presets.ts';
import { createRandom, randomBetween, randomUnit } from '#common/math/random.ts';

/** Plays for ten minutes on a device whose frame time depends on the setting. */
function play(start, frameSeconds) {
  const governor = createGovernor(start);
  let changes = 0;
  for (let elapsed = 0; elapsed < 600; ) {
    const before = governor.setting;
    const seconds = frameSeconds(before);
    governor.countFrame(seconds);
    elapsed += seconds;
    if (governor.setting !== before) changes++;
  }
  return { ...governor.setting, changes, isOutmatched: governor.isOutmatched };
}

function device(pixelsPerSecond) {
  return ({ quality, scale }) =>
    Math.max(1 / 60, (PRESETS[quality].pixels * scale * scale) / pixelsPerSecond);
}

test('a slow device drops until it is smooth, and stays there', () => {
  expect(play('high', device(56e6))).toEqual({ quality: 'low', scale: 1, changes: 4, isOutmatched: false });
});

test('a fast device climbs one preset at most', () => {
  expect(play('low', device(1e9))).toMatchObject({ quality: 'medium', scale: 1 });
});

test('a climb that proves too slow is not tried again', () => {
  expect(play('low', device(56e6))).toMatchObject({ quality: 'low', scale: 1, changes: 2 });
});

test('hitches and pauses change nothing', () => {
  const random = createRandom(1);
  const hitching = () => (randomUnit(random) < 0.05 ? randomBetween(random, 0.05, 5) : 1 / 60);
  expect(play('high', hitching).changes).toBe(0);
});

test('noisy frame times cause few changes', () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed);
    let load = 1;
    const noisy = () => {
      if (randomUnit(random) < 0.003) load = randomBetween(random, 0.5, 2);
      return Math.max(1 / 60, (load * randomBetween(random, 0.7, 1.3)) / 60);
    };
    expect(play('medium', noisy).changes).toBeLessThanOrEqual(7);
  }
});

test('a browser held to 30 frames a second keeps its preset', () => {
  expect(play('medium', () => 1 / 30)).toMatchObject({ quality: 'medium', scale: 1, changes: 3 });
});

test('only a device that is slow on the lowest rung is outmatched', () => {
  expect(play('minimal', () => 1 / 20)).toMatchObject({ scale: 1, isOutmatched: false });
  expect(play('low', () => 1 / 4)).toMatchObject({ quality: 'minimal', isOutmatched: true });
});

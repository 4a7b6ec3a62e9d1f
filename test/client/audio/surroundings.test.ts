import { expect, test } from 'vitest';
import { coverBetween } from '#client/audio/cover.ts';
import { createHearing, hear } from '#client/audio/hearing.ts';
import { thunderBetween } from '#client/audio/thunder.ts';
import { strikeAt } from '#client/render/sky/lightning.ts';
import { solidOf } from '#common/building/shape.ts';

const EARS = { x: 0, y: 1.6, z: 0, yaw: 0 };
const wall = solidOf({
  x: 0,
  y: 0,
  z: -3,
  yaw: 0,
  kind: { solids: [{ from: [-1.5, 0, -0.1], to: [1.5, 3, 0.1] }] },
});
const terrain = { land: { heightAt: (x) => (Math.abs(x - 50) < 20 ? 12 : 0) }, solidsNear: () => [wall] };
const coverOf = (x: number, z: number) => coverBetween(terrain, EARS, { x, y: 0, z });

test('a sound is covered behind a wall or a hill, and not before or beside them', () => {
  expect([coverOf(0, -6), coverOf(0, -80), coverOf(100, 0)]).toEqual([1, 1, 0.7]);
  expect([coverOf(0, -2), coverOf(4, -6), coverOf(0, 6), coverOf(-100, 0)]).toEqual([0, 0, 0, 0]);
});

test('cover makes a sound quieter and duller', () => {
  const [open, walled] = [0, 1].map((cover) =>
    hear({ ...EARS, coverOf: () => cover }, { x: 0, y: 0, z: -6 }, 100, createHearing()),
  );
  expect(walled.gain).toBeLessThan(open.gain / 2);
  expect([open.cutoffHertz > 10_000, Math.round(walled.cutoffHertz)]).toEqual([true, 700]);
});

test('each flash is followed by one clap of thunder, from its own direction', () => {
  const strike = { flash: 0, bearing: 0 };
  const flashes = [];
  let claps = 0;
  for (let frame = 1; frame < 900 * 20; frame++) {
    const wasDark = strike.flash === 0;
    strikeAt(frame / 20, strike);
    if (wasDark && strike.flash > 0) flashes.push({ seconds: frame / 20, bearing: strike.bearing });
    const thunder = thunderBetween((frame - 1) / 20, frame / 20, EARS);
    if (!thunder) continue;
    const { seconds, bearing } = flashes[claps++];
    expect(frame / 20 - seconds).toBeGreaterThan(0.3);
    expect(frame / 20 - seconds).toBeLessThan(3.6);
    expect(Math.cos(Math.atan2(thunder.z, thunder.x) - bearing)).toBeCloseTo(1);
  }
  expect([flashes.length, claps]).toEqual([100, 100]);
});

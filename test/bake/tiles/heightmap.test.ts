import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { readHeightmap } from '#bake/tiles/heightmap.ts';
import { reliefOf } from '#bake/tiles/raise-land.ts';

const RAMP = Uint16Array.from({ length: 65_536 }, (_, level) => level);
const levelsOf = ({ samples }, white) => Array.from(samples, (sample: number) => Math.round(sample * white));
const read = (png) => readHeightmap(encode(png), 'hills.png');

test('every level of a 16-bit ramp survives, in a PNG and in either raw byte order', () => {
  const little = Buffer.from(RAMP.buffer);
  for (const map of [
    read({ width: 256, height: 256, data: RAMP, depth: 16, channels: 1 }),
    readHeightmap(little, 'hills.r16'),
    readHeightmap(Buffer.from(little).swap16(), 'HILLS.RAW'),
  ]) {
    expect(map).toMatchObject({ columns: 256, rows: 256 });
    expect(levelsOf(map, 65_535)).toEqual([...RAMP]);
  }
});

test.each([
  ['grey', { channels: 1, data: [0, 85, 170, 255] }],
  ['grey with alpha', { channels: 2, data: [0, 255, 85, 9, 170, 0, 255, 255] }],
  ['colour', { channels: 3, data: [0, 0, 0, 255, 0, 0, 170, 170, 170, 255, 255, 255] }],
  ['two bits', { channels: 1, depth: 2, data: [0b0001_0000, 0b1011_0000] }],
  [
    'a palette',
    { channels: 1, data: [3, 2, 1, 0], palette: [255, 170, 85, 0].map((grey) => [grey, grey, grey]) },
  ],
])('a PNG in %s gives its brightness', (_, { data, ...form }) => {
  expect(levelsOf(read({ width: 2, height: 2, data: Uint8Array.from(data), ...form }), 255)).toEqual([
    0, 85, 170, 255,
  ]);
});

test('a file that is no heightmap is refused with its name and the cause', () => {
  const png = encode({ width: 256, height: 256, data: RAMP, depth: 16, channels: 1 });
  const huge = Buffer.from(png);
  huge.writeUInt32BE(60_000, 16);
  expect(() => readHeightmap(huge, 'a.png')).toThrow(/^a\.png .* 60000 by 256 pixels, and the most is 8193/);
  expect(() => readHeightmap(png.slice(0, 200), 'a.png')).toThrow(/^a\.png .* damaged or cut short/);
  expect(() => readHeightmap(new Uint8Array(1000), 'a.r16')).toThrow(/^a\.r16 .* must be square/);
  expect(() => readHeightmap(new Uint8Array(1024), 'a.jpg')).toThrow(/^a\.jpg .* Save it as a PNG/);
});

test('a wide picture lies in the middle with its top to the north, and the sea lies round it', () => {
  const map = { columns: 3, rows: 2, samples: Float32Array.of(0, 0.5, 1, 0.25, 0.25, 0.25) };
  const { heightAt, size } = reliefOf(map, { size: 400, height: 80, sea: 0 });
  expect([heightAt(0, -100), heightAt(200, -100), heightAt(-200, 100), heightAt(0, 0)]).toEqual([
    40, 80, 20, 30,
  ]);
  expect([heightAt(-200, -100), heightAt(0, 250), heightAt(size / 2, 0)]).toEqual([-3, -14, -14]);
});

import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { cellAt } from '#common/grid.ts';
import { countTiles, parentOf, placeOf, tilesByNeed } from '#common/land/pyramid.ts';
import { createTile, HEIGHT_STEP, sampleIndex } from '#common/land/tile.ts';
import { decodeTile, encodeTile } from '#common/land/tile-codec.ts';
import { createRandom, hashBits, randomBetween, randomInteger } from '#common/math/random.ts';
import { LandSchema } from '#common/space/land.ts';
import { createRuggedLand, HOLE, loadLand, POND } from './rugged-land.ts';

const rugged = createRuggedLand();
const whole = loadLand(rugged);

function answersOf(land) {
  const random = createRandom(1);
  return Array.from({ length: 300 }, () => {
    const x = randomBetween(random, -1100, 1100);
    const z = randomBetween(random, -1100, 1100);
    return [land.heightAt(x, z), land.waterAt(x, z), land.biomeAt(x, z)];
  });
}

describe('the order of need', () => {
  it('lists every tile once, after its parent, and starts with those underfoot', () => {
    const random = createRandom(2);
    for (let round = 0; round < 20; round++) {
      const x = randomBetween(random, -4096, 4096);
      const z = randomBetween(random, -4096, 4096);
      const order = tilesByNeed({ size: 8192, levels: 4 }, x, z);
      expect(new Set(order).size).toBe(countTiles(4));
      expect(order.slice(1).filter((key) => order.indexOf(parentOf(key)) > order.indexOf(key))).toEqual([]);
      expect(placeOf(order[3])).toEqual({
        level: 3,
        column: Math.floor(x / 1024) + 4,
        row: Math.floor(z / 1024) + 4,
      });
    }
  });
});

describe('tile files', () => {
  it('keep every height to within half a step', () => {
    let worst = 0;
    for (const [index, height] of rugged.samples.heights.entries()) {
      const [column, row] = [index % 257, Math.floor(index / 257)];
      const [east, south] = [Number(column > 128), Number(row > 128)];
      const stored = whole.tileOf(1 + east + 2 * south).heights[
        sampleIndex(column - 128 * east, row - 128 * south)
      ];
      worst = Math.max(worst, Math.abs(stored * HEIGHT_STEP - height));
    }
    expect(worst).toBeLessThanOrEqual(HEIGHT_STEP / 2);
  });

  it('hold samples that no guess can foresee', () => {
    const tile = createTile();
    for (const [salt, samples] of Object.values<Int16Array>({ ...tile }).entries()) {
      samples.set(samples.map((_, index) => hashBits(index, salt)));
    }
    const decoded = decodeTile(0, encodeTile(0, tile), null);
    expect(Object.keys(tile).filter((name) => decoded[name].join() !== tile[name].join())).toEqual([]);
  });

  it.each([
    ['nothing', new Uint8Array(0)],
    ['half a file', rugged.files[1].slice(0, rugged.files[1].length >> 1)],
    ['a web page', new TextEncoder().encode('<!doctype html><title>Not found</title>')],
    ["another tile's file", rugged.files[2]],
    [
      'a file that unpacks to megabytes',
      Uint8Array.of(0, 0, 0, 0, ...deflateSync(new Uint8Array(2_000_000))),
    ],
    ['a huge file', new Uint8Array(1_000_000)],
  ])('refuse %s, and take the right file afterwards', (_, bytes) => {
    const land = loadLand(rugged, [0]);
    expect(() => land.addTile(1, bytes)).toThrow(/^Land tile 1 is damaged/);
    expect(land.tileOf(1)).toBeUndefined();
    expect(land.addTile(1, rugged.files[1])).toHaveLength(1);
  });

  it('notice a changed byte', () => {
    const random = createRandom(3);
    for (let round = 0; round < 25; round++) {
      const bytes = rugged.files[3].slice();
      bytes[randomInteger(random, 0, bytes.length - 200)] ^= 1 << randomInteger(random, 0, 7);
      expect(() => decodeTile(3, bytes, whole.tileOf(0))).toThrow(/damaged/);
    }
  });
});

describe('a tiled land', () => {
  it.each([[[4, 3, 2, 1, 0]], [[2, 0, 4, 1, 3]], [[0, 1, 2, 3, 4, 0, 2]]])(
    'gives the same answers after tiles %j',
    (keys) => {
      expect(answersOf(loadLand(rugged, keys))).toEqual(answersOf(whole));
    },
  );

  it('has no step where two tiles meet', () => {
    for (let along = -1020; along < 1024; along += 37) {
      expect(whole.heightAt(-1e-7, along)).toBeCloseTo(whole.heightAt(0, along), 5);
      expect(whole.heightAt(along, -1e-7)).toBeCloseTo(whole.heightAt(along, 0), 5);
    }
  });

  it('calls a cell ready only once its answers, edges included, are final', () => {
    const land = loadLand(rugged, [0, 1]);
    expect(land.isReady(cellAt(land.grid, -100, -100))).toBe(true);
    expect(land.heightAt(-64, -64)).toBe(whole.heightAt(-64, -64));
    expect(land.isReady(cellAt(land.grid, -10, -100))).toBe(false);
    expect(land.isReady(cellAt(land.grid, 100, 100))).toBe(false);
    expect(whole.isReady(whole.grid.cellCount - 1)).toBe(true);
  });

  it('answers from the coarse tile until the fine one comes', () => {
    expect(loadLand(rugged, [0]).heightAt(500, 500)).toBeCloseTo(whole.heightAt(500, 500), -1);
  });

  it('holds water levels, currents and holes', () => {
    expect(whole.waterAt(POND.x, POND.z)).toBe(POND.level);
    expect(whole.waterAt(-700, 700)).toBe(0);
    expect(whole.flowAt(POND.x, POND.z, { x: 0, z: 0 })).toEqual({ x: 1.2, z: -0.6 });
    expect(whole.isHoleAt(HOLE.x + 3, HOLE.z - 3)).toBe(true);
    expect(whole.isHoleAt(HOLE.x + 5, HOLE.z)).toBe(false);
  });

  it('refuses a tile that it does not list', () => {
    expect(() => whole.addTile(5, rugged.files[1])).toThrow('This land has no tile 5');
  });
});

describe('the land schema', () => {
  it('takes a sound land', () => {
    expect(v.parse(LandSchema, rugged.spec)).toEqual(rugged.spec);
  });

  it.each([
    [{ tiles: ['0'] }, /one tile for the first level/],
    [{ size: 2000 }, /whole number of 64 m cells/],
    [{ levels: 9 }, /<=5/],
  ])('refuses %j', (change, message) => {
    expect(() => v.parse(LandSchema, { ...rugged.spec, ...change })).toThrow(message);
  });
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import { CELL_SIZE, cellAt, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { hashBits } from '#common/math/random.ts';
import { createScatter, MAX_PROPS_PER_CELL } from '#common/props/scatter.ts';
import { toClearing } from '#common/props/scatter-start.ts';
import { land, landSpec, props, spawns } from './meadow.ts';

const { grid } = land;
/** Three rows across every biome, the start's among them. */
const cells = Array.from({ length: grid.side * 3 }, (_, index) => 11 * grid.side + index);
const scatter = createScatter(props, landSpec, land, spawns);

function footprint({ kind, scale }) {
  const { collider } = props[kind];
  if (collider.kind === 'trunk') return collider.radius * scale;
  const reaches = collider.triangles.map((at) =>
    Math.hypot(collider.vertices[at * 3], collider.vertices[at * 3 + 2]),
  );
  return Math.max(...reaches) * scale;
}

afterEach(() => vi.restoreAllMocks());

const isFind = ({ kind }) => props[kind].scatter.beside !== undefined;

describe('scatter', () => {
  test('gives a cell the same props in any order of asking', () => {
    const inOrder = new Map(cells.map((cell) => [cell, scatter(cell)]));
    const other = createScatter(props, landSpec, land, spawns);
    for (const cell of cells.toSorted((a, b) => hashBits(a, 1) - hashBits(b, 1))) {
      expect(JSON.stringify(other(cell))).toBe(JSON.stringify(inOrder.get(cell)));
    }
  });

  test('uses no Math that engines disagree on', () => {
    const exact = new Set(['abs', 'ceil', 'floor', 'imul', 'max', 'min', 'round', 'sqrt']);
    const others = Object.getOwnPropertyNames(Math).filter(
      (name) => typeof Math[name] === 'function' && !exact.has(name),
    );
    const spies = others.map((name) => vi.spyOn(Math, name));
    const count = cells.flatMap(createScatter(props, landSpec, land, spawns)).length;
    const used = others.filter((_, index) => spies[index].mock.calls.length > 0);
    expect(used).toEqual([]);
    expect(count).toBeGreaterThan(1000);
  });

  test('reads no land outside the cell, which may not have arrived', () => {
    let asked = 0;
    let strays = 0;
    const watch = (query) => (x, z) => {
      const across = x - cellWest(grid, asked);
      const down = z - cellNorth(grid, asked);
      if (Math.min(across, down) < 0 || Math.max(across, down) > CELL_SIZE) strays++;
      return query(x, z);
    };
    const watched = {
      ...land,
      heightAt: watch(land.heightAt),
      waterAt: watch(land.waterAt),
      biomeAt: watch(land.biomeAt),
    };
    const scatterWatched = createScatter(props, landSpec, watched, spawns);
    for (asked of cells) scatterWatched(asked);
    expect(strays).toBe(0);
  });

  test('keeps solids apart, across cell edges too, and pick-ups out of them', () => {
    const all = cells
      .flatMap(scatter)
      .filter((prop) => !isFind(prop))
      .map((prop) => ({ ...prop, reach: props[prop.kind].collider ? footprint(prop) : 0 }));
    const overlaps = [];
    all.sort((a, b) => a.x - b.x);
    for (const [index, a] of all.entries()) {
      for (let next = index + 1; all[next]?.x < a.x + CELL_SIZE; next++) {
        if (groundDistance(a, all[next]) < a.reach + all[next].reach) overlaps.push([a, all[next]]);
      }
    }
    expect(overlaps).toEqual([]);
  });

  test('lists only what can be hit or taken, in its own cell and never above the ground', () => {
    const wrong = cells.flatMap((cell) =>
      scatter(cell).filter(
        ({ kind, x, y, z }) =>
          !(props[kind].collider ?? props[kind].pickup) ||
          cellAt(grid, x, z) !== cell ||
          (y > land.heightAt(x, z) && !isFind({ kind })),
      ),
    );
    expect(wrong).toEqual([]);
  });

  test('puts nothing in a biome that its kind does not name', () => {
    const biomeOf = ({ x, z }) => landSpec.biomes[land.biomeAt(x, z)].name;
    const all = cells.flatMap(createScatter(props, landSpec, land, {}));
    expect(
      all.filter((prop) => !isFind(prop) && !props[prop.kind].scatter.perHectare[biomeOf(prop)]),
    ).toEqual([]);
  });

  test('leaves something to take within every landmark', () => {
    const landmarks = cells.flatMap(scatter).filter(({ kind }) => props[kind].look.landmark);
    expect(landmarks.length).toBeGreaterThan(0);
    for (const landmark of landmarks) {
      const finds = scatter(cellAt(grid, landmark.x, landmark.z)).filter(isFind);
      expect(finds.some((find) => groundDistance(find, landmark) < 5)).toBe(true);
    }
    const hosts = props.flatMap(({ scatter: { beside = {} } }) => Object.keys(beside));
    expect(props.filter(({ name, look }) => look.landmark && !hosts.includes(name))).toEqual([]);
  });

  test('keeps landmarks off a named place', () => {
    const isLandmark = ({ kind }) => props[kind].look.landmark;
    const lair = cells.flatMap(scatter).find(isLandmark);
    const scatterAround = createScatter(props, { ...landSpec, places: { lair } }, land, spawns);
    expect(scatterAround(cellAt(grid, lair.x, lair.z))).not.toContainEqual(lair);
  });

  test('cuts a crowded cell off at the limit', () => {
    const stone = props.find(({ name }) => name === 'stone');
    const gravel = { ...stone, scatter: { ...stone.scatter, spacing: 0, perHectare: { plains: 2000 } } };
    expect(createScatter([gravel], landSpec, land, {})(cellAt(grid, -384, 0))).toHaveLength(
      MAX_PROPS_PER_CELL,
    );
  });

  test('leaves wood and stone in every dry cell', () => {
    const dry = createScatter(props, landSpec, { ...land, waterAt: () => -10 }, spawns);
    for (const cell of cells) {
      const items = dry(cell).map(({ kind }) => props[kind].pickup?.item);
      expect(items.filter((item) => item === 'wood').length).toBeGreaterThanOrEqual(3);
      expect(items.filter((item) => item === 'stone').length).toBeGreaterThanOrEqual(3);
    }
  });
});

describe.each([-37, 90, 200])('a start facing %d degrees', (yaw) => {
  const start = { ...spawns.start, yaw };
  const level = { ...land, heightAt: () => 3 };
  const around = cellsAround(grid, start.x, start.z, 64).flatMap(
    createScatter(props, landSpec, level, { start }),
  );
  const within = (metres) => around.filter((prop) => groundDistance(prop, start) < metres);

  test('has eight branches and eight stones within 25 m', () => {
    const items = within(25).map(({ kind }) => props[kind].pickup?.item);
    expect(items.filter((item) => item === 'wood').length).toBeGreaterThanOrEqual(8);
    expect(items.filter((item) => item === 'stone').length).toBeGreaterThanOrEqual(8);
  });

  test('has a boulder within 30 m that is between 1 and 1.1 m tall, for a jump to reach', () => {
    const rocks = within(30).filter(({ kind }) => props[kind].collider?.kind === 'mesh');
    expect(
      rocks
        .map(({ kind, scale }) => props[kind].height * scale)
        .some((height) => height >= 1 && height <= 1.1),
    ).toBe(true);
  });

  test('has nothing solid beside it, and nothing tall ahead', () => {
    expect(within(6).filter(({ kind }) => props[kind].collider)).toEqual([]);
    const ahead = { x: forwardX(toRadians(yaw)), z: forwardZ(toRadians(yaw)) };
    const blocking = within(64).filter((prop) => {
      const along = (prop.x - start.x) * ahead.x + (prop.z - start.z) * ahead.z;
      return (
        props[prop.kind].height * prop.scale > 2.2 &&
        along / groundDistance(prop, start) > Math.cos(toRadians(25))
      );
    });
    expect(blocking).toEqual([]);
    expect(toClearing(start).aheadX).toBeCloseTo(ahead.x, 6);
    expect(toClearing(start).aheadZ).toBeCloseTo(ahead.z, 6);
  });
});

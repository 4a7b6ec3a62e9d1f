import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { build } from '#assets/hunter.ts';
import { createBody } from '#common/movement/body.ts';
import { setBodyDown } from '#common/movement/step-body.ts';
import { caveHeadroomAt } from '#common/sites/cave-plan.ts';
import { SitesSchema } from '#common/space/site.ts';
import { expectEveryChamberReached, expectLidHolds, expectNoSkyWithin } from './cave-checks.ts';
import { hillside } from './hillside.ts';

const { cave, spring, tar, sites, land, terrain } = hillside(1);

function heightSetDownAt(spot) {
  const body = createBody(cave);
  setBodyDown(body, spot, build, terrain);
  return body.y;
}

describe('a cave', () => {
  it('lets a hunter walk into the dark of every chamber, and out again', () => {
    expectEveryChamberReached(cave, terrain);
  });

  it('shows no sky but through its mouth', () => {
    expectNoSkyWithin(cave, land);
  });

  it('bears a hunter on its top', () => {
    expectLidHolds(cave, terrain);
  });

  it('gives a ceiling that sets a body down on its floor', () => {
    const { x, y, z } = cave.rooms.at(-1);
    expect(heightSetDownAt({ x, z })).toBeGreaterThan(y + 15);
    expect(heightSetDownAt({ x, z, ceiling: caveHeadroomAt(sites, x, z) })).toBeCloseTo(y, 0);
    expect(caveHeadroomAt(sites, cave.x, cave.z + 30)).toBeUndefined();
  });
});

describe('pools', () => {
  it.each([spring, tar])('of $kind are waded shin deep', ({ basins: [{ x, y, z }] }) => {
    expect(y - heightSetDownAt({ x, z })).toBeGreaterThan(0.1);
    expect(y - heightSetDownAt({ x, z })).toBeLessThan(0.4);
  });
});

describe('the description of sites', () => {
  const withRoom = (change) => [{ ...cave, rooms: cave.rooms.with(1, { ...cave.rooms[1], ...change }) }];

  it('takes what the generator makes', () => {
    expect(v.parse(SitesSchema, sites)).toEqual(sites);
  });

  it.each([
    [{ from: 1 }, 'Join each room to an earlier one'],
    [{ from: 99 }, 'Join each room to an earlier one'],
    [{ x: cave.x, z: cave.z }, 'at least a metre away'],
    [{ y: 900 }, 'within 200 m'],
  ])('refuses a room with %o', (change, message) => {
    expect(() => v.parse(SitesSchema, withRoom(change))).toThrow(message);
  });
});

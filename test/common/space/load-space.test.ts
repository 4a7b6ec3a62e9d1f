import { describe, expect, test } from 'vitest';
import { createScatter } from '#common/props/scatter.ts';
import { addressOf, locate } from '#common/space/address.ts';
import { loadSpace } from '#common/space/load-space.ts';
import { provingGround } from '#test/worker/support/proving-ground.ts';
import { cellAt, createGrid } from '#common/grid.ts';

const site = new URL('https://game.test/play/');
const ISLAND = 'spaces/island/space.json';
const GARDEN = 'https://friend.test/garden/space.json';
const { lenders: _lenders, stood: _stood, ...island } = provingGround();
const garden = {
  format: 1,
  title: 'Garden',
  uses: 'fernwild:island',
  land: island.land,
  spawns: { start: { x: 10, z: 20, yaw: 90 } },
};

function load(change = {}, others = {}) {
  const files = { [new URL(ISLAND, site).href]: island, [GARDEN]: { ...garden, ...change }, ...others };
  // Windows editors put a byte order mark first.
  const read = async ({ href }) => new TextEncoder().encode(`\uFEFF${JSON.stringify(files[href])}`);
  return loadSpace(GARDEN, { site, read });
}

describe('a space that uses another', () => {
  test('keeps the lender’s ids and finds its files, and gives its own content its own', async () => {
    const rose = {
      name: 'rose',
      title: 'Rose',
      description: '',
      icon: 'rose.svg',
      stackSize: 9,
      sound: 'rustle',
    };
    const { items, species, space } = await load({ items: [rose] });
    const fileOf = (name) => locate(name, GARDEN, site).href;
    expect(items.named('spear').id).toBe(`${ISLAND}#spear`);
    expect(items.named('rose').id).toBe(`${GARDEN}#rose`);
    expect(fileOf(items.named('rose').icon)).toBe('https://friend.test/garden/rose.svg');
    expect(fileOf(space.land.tiles[0])).toBe('https://friend.test/garden/land/0.5.bin');
    const lentFiles = [
      items.named('spear').icon,
      species.named('raptor').figure.levels[1].file,
      space.models.spear.mesh,
      space.props[0].look.levels[0],
      space.hunter.figure.clipsFile,
    ];
    expect(new Set(lentFiles.map(fileOf))).toEqual(new Set(['https://game.test/play/spaces/island/none']));
  });

  test('passes the lender’s ids on to a third', async () => {
    const lender = 'https://friend.test/shed/space.json';
    const { items } = await load({ uses: '../shed/space.json' }, { [lender]: garden });
    expect(items.named('spear').id).toBe(`${ISLAND}#spear`);
  });

  test('has its own portals and a way back', async () => {
    const { space } = await load({ portals: [{ to: 'fernwild:hub', x: 1, z: 2 }] });
    expect(space.built).toMatchObject([
      { piece: 'portal', inscription: 'fernwild:hub' },
      { piece: 'portal', inscription: 'back', near: 'start' },
    ]);
  });

  test('stands props where its author put them, and none where the lender’s start has them', async () => {
    const placed = [{ prop: 'tree', near: 'start', x: 1, z: -4, yaw: 90, scale: 2 }];
    const { space, props } = await load({ placed });
    const land = { grid: createGrid(1024), heightAt: () => 5, waterAt: () => 0, biomeAt: () => 0 };
    expect(
      createScatter(space.props, space.land, land, space.spawns)(cellAt(land.grid, 10, 20)),
    ).toMatchObject([
      {
        kind: props.named('tree').index,
        x: expect.closeTo(6),
        y: 5,
        z: expect.closeTo(19),
        yaw: Math.PI,
        scale: 2,
      },
    ]);
  });

  test.each([
    [{ portal: [] }, /portal: There is no such field/],
    [{ lenders: [] }, /lenders: There is no such field/],
    [{ format: 2, novelty: 1 }, /another version/],
    [{ uses: undefined }, /has no hunter/],
    [{ uses: 'space.json' }, /use each other/],
    [{ placed: [{ prop: 'oak', x: 0, z: 0 }] }, /no prop named "oak"/],
    [{ ranges: [{ species: 'dodo', x: 0, z: 0, radius: 20, count: 1 }] }, /no species named "dodo"/],
    [{ portals: [{ to: 'back', near: 'attic', x: 0, z: 0 }] }, /no spawn point named "attic"/],
    [{ triggers: [{ kind: 'door', opens: 'vault', x: 0, z: 0, size: [1, 1, 1] }] }, /No built door/],
    [{ items: [island.items[0]] }, /more than one item/],
  ])('is refused for %j', async (change, message) => {
    await expect(load(change)).rejects.toThrow(message);
  });
});

test.each([
  ['fernwild:hub#gate', 'spaces/hub/space.json', '#gate'],
  ['fernwild:spaces/hub/space.json', 'spaces/hub/space.json', ''],
  ['../shed/space.json#loft', 'https://friend.test/shed/space.json', '#loft'],
  ['https://game.test/play/spaces/hub/space.json', 'spaces/hub/space.json', ''],
])('%s names %s', (reference, address, hash) => {
  const url = locate(reference, GARDEN, site);
  expect([addressOf(url, site), url.hash]).toEqual([address, hash]);
});

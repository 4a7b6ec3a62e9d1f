import { expect, test } from 'vitest';
import { createWantedFinds } from '#client/play/wanted-finds.ts';
import { cellAt } from '#common/grid.ts';
import { enterWilds } from '#test/worker/tames/wilds.ts';
import { spill } from '#worker/rules/bundles.ts';

test('the four nearest branches within 30 m are pointed out, for as long as wood is lacking', async () => {
  const { known, replica } = (await enterWilds()).bot;
  const { self, content, props, terrain } = known;
  const { x, y, z } = self.body;
  self.goal = { index: content.goals.length, done: 0 };
  const kind = content.props.all.findIndex(({ pickup }) => pickup?.item === 'wood');

  function pointedOut(offsets, have) {
    const branches = offsets.map((offset) => ({ kind, x: x + offset, y, z, yaw: 0, scale: 1 }));
    props.propsIn = (cell) => [null, ...branches.filter((at) => cellAt(terrain.land.grid, at.x, z) === cell)];
    const goalCosts = [{ item: { name: 'wood' }, count: 3, have }];
    const finds = createWantedFinds(replica)({ goalCosts, recipes: [], pinnedRecipe: null });
    return finds.map((find) => find.x - x);
  }

  expect(pointedOut([20, -3, 9, 25, -12], 2)).toEqual([-3, 9, -12, 20]);
  expect(pointedOut([31, -29], 2)).toEqual([-29]);
  expect(pointedOut([5], 3)).toEqual([]);
});

test.each([
  ['compsognathus', 1],
  ['gallimimus', 0],
])('of two %s that the goal leads to, %i are pointed out', async (name, count) => {
  const { bot, spawn, simulation } = await enterWilds();
  const { self, content } = bot.known;
  const ids = [8, 20].map((metres) => spawn(name, self.body.x + metres, self.body.z));
  await simulation.until(() => ids.every((id) => bot.replica.herd.has(id)));
  self.goal = { index: content.goals.findIndex(({ lead }) => lead?.names?.includes(name)), done: 0 };
  const finds = createWantedFinds(bot.replica)({ goalCosts: [], recipes: [], pinnedRecipe: null });
  expect(finds.map(({ x }) => x)).toEqual([bot.replica.herd.get(ids[0]).pose.x].slice(0, count));
});

test('where the goal leads to a biome, what can be mined for it is pointed out within 70 m', async () => {
  const { known, replica } = (await enterWilds()).bot;
  const { self, content, props, terrain } = known;
  const { x, y, z } = self.body;
  self.goal = { index: content.goals.findIndex(({ what }) => what === 'meteorite'), done: 0 };
  const kind = content.props.all.findIndex(({ yields }) => yields);
  content.props.all[kind] = { ...content.props.all[kind], yields: { items: { meteorite: 6 } } };
  const rocks = [60, 75].map((offset) => ({ kind, x: x + offset, y, z, yaw: 0, scale: 1 }));
  props.propsIn = (cell) => rocks.filter((at) => cellAt(terrain.land.grid, at.x, z) === cell);
  const finds = createWantedFinds(replica)({ goalCosts: [], recipes: [], pinnedRecipe: null });
  expect(finds.map((find) => find.x - x)).toEqual([60]);
});

test.each([
  ['spear', 1],
  ['stone', 0],
])('of a %s that lies 50 m off, %i is pointed out', async (item, count) => {
  const { bot, space, player, wait } = await enterWilds();
  const { self, content } = bot.known;
  const at = { ...player.body, x: player.body.x + 50 };
  spill(space, at, [{ item: space.content.items.named(item), count: 1 }]);
  await wait(1);
  self.goal = { index: content.goals.length, done: 0 };
  const finds = createWantedFinds(bot.replica)({ goalCosts: [], recipes: [], pinnedRecipe: null });
  expect(finds.map(({ x }) => x)).toEqual([Math.fround(at.x)].slice(0, count));
});

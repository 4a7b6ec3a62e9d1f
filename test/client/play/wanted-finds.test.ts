import { expect, test } from 'vitest';
import { createWantedFinds } from '#client/play/wanted-finds.ts';
import { cellAt } from '#common/grid.ts';
import { enterWilds } from '#test/worker/tames/wilds.ts';

test('the four nearest branches within 30 m are pointed out, for as long as wood is lacking', async () => {
  const { known } = (await enterWilds()).bot;
  const { self, content, props, terrain } = known;
  const { x, y, z } = self.body;
  self.goal = { index: content.goals.length, done: 0 };
  const kind = content.props.all.findIndex(({ pickup }) => pickup?.item === 'wood');

  function pointedOut(offsets, have) {
    const branches = offsets.map((offset) => ({ kind, x: x + offset, y, z, yaw: 0, scale: 1 }));
    props.propsIn = (cell) => [null, ...branches.filter((at) => cellAt(terrain.land.grid, at.x, z) === cell)];
    const goalCosts = [{ item: { name: 'wood' }, count: 3, have }];
    const finds = createWantedFinds(known)({ goalCosts, recipes: [], pinnedRecipe: null }, 0);
    return finds.map((find) => find.x - x);
  }

  expect(pointedOut([20, -3, 9, 25, -12], 2)).toEqual([-3, 9, -12, 20]);
  expect(pointedOut([31, -29], 2)).toEqual([-29]);
  expect(pointedOut([5], 3)).toEqual([]);
});

import { expect, test } from 'vitest';
import { FAR_TREE, growForest } from '#client/flora/far-forest.ts';
import { cellsAround } from '#common/grid.ts';
import { createScatter, createScatterer } from '#common/props/scatter.ts';
import { land, landSpec, props, spawns } from '#test/common/props/meadow.ts';

const REACH = { nearMetres: 40, thinningMetres: 170, forestMetres: 600 };
const scatterer = createScatterer(props, landSpec, land, spawns);
const keyOf = ({ kind, x, z }) => [kind, Math.fround(x), Math.fround(z)].join();

/** The trees that show from `eye`, of the forest grown around another point. */
function shownFrom(eye, centreX, centreZ) {
  const { trees } = growForest(scatterer, land, centreX, centreZ, REACH);
  const shown = new Set();
  for (let at = 0; at < trees.length; at += FAR_TREE.stride) {
    const tree = { kind: trees[at + FAR_TREE.kind], x: trees[at], z: trees[at + 2] };
    if (Math.hypot(tree.x - eye.x, tree.z - eye.z) < trees[at + FAR_TREE.vanishAt]) shown.add(keyOf(tree));
  }
  return shown;
}

test('far trees are the trees that stand there close up', () => {
  const scatter = createScatter(props, landSpec, land, spawns);
  const real = new Set(cellsAround(land.grid, -128, 0, 700).flatMap(scatter).map(keyOf));
  const shown = shownFrom({ x: -128, z: 0 }, -128, 0);
  expect(shown.size).toBeGreaterThan(1000);
  // The rest stand where a thinned-out neighbour keeps the real tree from growing.
  expect([...shown].filter((key) => real.has(key)).length / shown.size).toBeGreaterThan(0.9);
});

test('crossing into the next patch changes hardly a tree', () => {
  const border = { x: -96, z: 0 };
  const before = shownFrom(border, -128, 0);
  const after = shownFrom(border, -64, 0);
  const changed =
    [...before].filter((key) => !after.has(key)).length + [...after].filter((key) => !before.has(key)).length;
  expect(changed / before.size).toBeLessThan(0.02);
});

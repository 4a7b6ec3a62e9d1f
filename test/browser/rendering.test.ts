import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { viewOf } from '#tools/contact-sheet/views.ts';
import { BUDGETS, frameAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

const harness = useHarness();
const SMALL = { viewport: { width: 320, height: 180 } };

function play(address, device = SMALL) {
  return harness.play(address, { device, prepare: probeGraphics });
}

function meanDifference(a, b) {
  return (
    a.thumbnail.reduce((sum, value, index) => sum + Math.abs(value - b.thumbnail[index]), 0) /
    a.thumbnail.length
  );
}

// The contact sheets hold every preset to its budget, in many more views.
test('a crowded forest in a storm keeps the budget, and compiles nothing', async () => {
  const player = await play('?world=budget&creatures=0');
  const forest = findSpots(join(SITE_FOLDER, 'spaces/island')).biomes.find(({ name }) => name === 'forest');
  const opening = await frameAfter(player, ['god on', 'give campfire 1']);
  await frameAfter(player, viewOf(forest, 'night', 'storm').commands);
  const worst = await frameAfter(player, ['spawn raptor 8', 'spawn triceratops 4', 'spawn tyrannosaurus 2']);

  for (const { drawCalls, triangles } of [opening, worst]) {
    expect(triangles).toBeGreaterThan(BUDGETS.minimal.triangles / 4);
    expect(triangles).toBeLessThanOrEqual(BUDGETS.minimal.triangles);
    expect(drawCalls).toBeLessThanOrEqual(BUDGETS.minimal.drawCalls);
  }
  expect(worst.latePrograms).toBe(0);
});

test('a lost context comes back whole, and the world goes on meanwhile', async () => {
  const player = await play('?world=lost&creatures=0');
  const before = await frameAfter(player, ['give spear 1', 'time 07:00']);

  const loser = await player.page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate(
    (extension) =>
      new Promise((resolve) => {
        document.querySelector('canvas').addEventListener('webglcontextlost', () => resolve(null));
        extension.loseContext();
      }),
  );
  const { tick } = await player.status();
  await player.waitFor((status) => status.tick > tick + 5);
  await loser.evaluate((extension) => extension.restoreContext());

  await expect
    .poll(async () => meanDifference(before, await frameAfter(player, ['time 07:00'])))
    .toBeLessThan(2);
  expect(meanDifference(before, await frameAfter(player, ['time 12:00']))).toBeGreaterThan(8);
});

test('the picture fills a dense screen within its pixel budget, and follows the window', async () => {
  const { page } = await play('?world=size&creatures=0', {
    viewport: { width: 800, height: 450 },
    deviceScaleFactor: 3,
  });
  const measure = () =>
    page
      .locator('canvas')
      .first()
      .evaluate(({ width, height, clientWidth, clientHeight }: HTMLCanvasElement) => ({
        buffer: [width, height],
        box: [clientWidth, clientHeight],
      }));
  expect(await measure()).toEqual({ buffer: [960, 540], box: [800, 450] });
  await page.setViewportSize({ width: 200, height: 400 });
  await expect.poll(measure).toEqual({ buffer: [509, 1018], box: [200, 400] });
});

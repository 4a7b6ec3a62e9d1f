import { expect, test } from 'vitest';
import { BUDGETS, countAfter, probeGraphics } from './graphics-probe.ts';
import { useHarness } from './harness/harness.ts';
import { hunterAt } from './story/hunter.ts';

const harness = useHarness();

test('a hunter crafts a batch, drops it, picks it up, and changes the world’s settings', async () => {
  const hunter = hunterAt(await harness.play('?world=camp&creatures=0', { prepare: probeGraphics }));
  const { page, button } = hunter;
  const press = async (...names) => {
    for (const name of names) await button(name).click();
  };
  const arrows = (count) => hunter.waitFor(({ player }) => (player.inventory.arrow ?? 0) === count);
  await Promise.all(['wood', 'stone', 'fibre'].map((item) => hunter.run(`give ${item} 20`)));

  await page.keyboard.press('Tab');
  await press('Crafting', 'Arrow, ready', 'More', 'Pin recipe', 'Craft Arrow');
  await arrows(20);
  await press('Pack', /Arrow ×20$/, 'Drop');
  await arrows(0);
  await page.keyboard.press('Tab');
  await page.getByText('Pick up Arrow').waitFor();
  expect(await page.locator('.pinned').innerText()).toMatch(/arrow/i);
  await page.keyboard.press('KeyE');
  await arrows(20);

  await page.keyboard.press('KeyJ');
  await press('Skip this step');
  await page.locator('.current-step').getByText('Hunt an animal').waitFor();
  await press('Close');
  await button('Pause').dispatchEvent('click');
  await press('World settings', 'Difficulty: Normal');
  await button('Difficulty: Hard').waitFor();
});

test('a base of 2,000 pieces keeps the budget, and costs no more draws than one of 20', async () => {
  const device = { viewport: { width: 320, height: 180 } };
  const player = await harness.play('?world=fort&creatures=0', { device, prepare: probeGraphics });
  const small = await countAfter(player, ['fort 20']);
  expect(await player.run('fort 1980')).toBe('Built 1980 pieces.');
  const { x, z } = (await player.status()).player;
  const inside = await countAfter(player, ['look 0 10']);
  const outside = await countAfter(player, [`teleport ${x} ${z - 60}`, 'look 180 0']);

  for (const { drawCalls, triangles, parts, latePrograms } of [inside, outside]) {
    expect(parts.object.triangles).toBeGreaterThan(small.parts.object.triangles);
    expect(parts.object.drawCalls).toBe(small.parts.object.drawCalls);
    expect(drawCalls).toBeLessThanOrEqual(BUDGETS.minimal.drawCalls);
    expect(triangles).toBeLessThanOrEqual(BUDGETS.minimal.triangles);
    expect(latePrograms).toBe(0);
  }
});

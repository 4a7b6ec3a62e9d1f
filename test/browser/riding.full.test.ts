import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';

const harness = useHarness();

test('a tame is named and ordered on its screen, then ridden off and left, by keys', async () => {
  const player = await harness.play('?world=riding&creatures=0');
  const { page } = player;
  await player.run('tame gallimimus');
  await page.getByRole('button', { name: 'Tames' }).waitFor();
  await page.keyboard.press('KeyH');
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Swift');
  await page.getByRole('button', { name: 'Stay', exact: true }).click();
  await page.getByRole('button', { name: 'Stay', pressed: true }).waitFor();
  await page.keyboard.press('Escape');

  await page.locator('.prompt', { hasText: 'Ride <i>Swift' }).waitFor();
  await page.keyboard.press('KeyE');
  await page.locator('.mount-bar', { hasText: '<i>Swift, level 1' }).waitFor();
  const { player: start } = await player.status();
  await page.keyboard.down('KeyW');
  await player.waitFor(({ player: { x, z } }) => Math.hypot(x - start.x, z - start.z) > 12);
  await page.keyboard.up('KeyW');
  await page.locator('.prompt', { hasText: 'Get off' }).waitFor({ state: 'attached' });
  await page.locator('.mount-bar').getByText('Get off').filter({ visible: true }).waitFor();
  await player.screenshot('riding');
  await page.keyboard.press('KeyE');
  await player.waitFor(({ creatures }) => creatures.near.length === 1);
  const { player: end, creatures } = await player.status();
  expect(Math.hypot(creatures.near[0].x - end.x, creatures.near[0].z - end.z)).toBeLessThan(5);
});

import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { buttonNamed, skipDrawing } from './interface/hands.ts';

const harness = useHarness();

test('the benchmark flies, grows a herd, and ends on a report that can be copied', async () => {
  const player = await harness.open('/?quality=minimal', {
    device: { permissions: ['clipboard-read', 'clipboard-write'] },
  });
  const { page } = player;
  await buttonNamed(page, 'Benchmark').click();
  await page.getByText('50 creatures').waitFor();
  await buttonNamed(page, 'Copy the report').click();
  await player.screenshot('benchmark-report');
  const report = await page.evaluate('navigator.clipboard.readText()');
  console.info(report);
  expect(report).toMatch(
    /Graphics: \w.*Fly-through, \d+ frames\n {2}Frame: [\d./ ]+\n.*Sections: .*layers.*Herd: .* \d+ creatures/s,
  );
  await buttonNamed(page, 'Back to the title').click();
  await buttonNamed(page, 'Play').waitFor();
});

test('play with a friend, and through a portal, replays to the same state hash at any frame rate', async () => {
  const host = await harness.play('?world=again&record&host&creatures=2000', { prepare: skipDrawing });
  const guest = await harness.play((await host.status()).invite, { prepare: skipDrawing });
  for (const line of ['give spear 1', 'spawn raptor 3', 'god on']) await host.run(line);
  const { player: start } = await guest.status();
  for (const key of ['KeyS', 'Space']) await guest.page.keyboard.down(key);
  await guest.waitFor(({ player }) => Math.hypot(player.x - start.x, player.z - start.z) > 5);
  await guest.page.close();
  await host.page.keyboard.press('Escape');
  await buttonNamed(host.page, 'Make a space').click();
  await host.page.locator('html.editing').waitFor();
  for (const rate of [2, 60, 144]) expect(await host.run(`replay ${rate}`)).toMatch(/own hash, [0-9a-f]{12}/);
});

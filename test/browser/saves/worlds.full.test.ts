import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { LAN_NAME } from '../harness/launch.ts';
import { inStore, pause, press, SMALL, shows } from './steps.ts';

const harness = useHarness();

test('a world is renamed, copied, deleted and restored, and a file takes it and its player to another address', async () => {
  const player = await harness.play('?world=First&creatures=0', SMALL);
  await player.run('give wood 4');
  await pause(player);
  await press(player, 'Save and quit', 'Saved worlds');
  const thumbnail = player.page.locator('.thumbnail img');
  await expect
    .poll(() => thumbnail.evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBeGreaterThan(0);

  await press(player, 'Manage First');
  await player.page.getByRole('textbox', { name: 'Name' }).fill('<b>Ours</b>');
  await press(player, 'Rename', 'Manage <b>Ours</b>', 'Copy', 'Manage <b>Ours</b>', 'Delete');
  await player.screenshot('saved-worlds');
  await press(player, 'Restore <b>Ours</b>', 'Manage <b>Ours</b> copy');
  const downloading = player.page.waitForEvent('download');
  await press(player, 'Export');
  const buffer = readFileSync(await (await downloading).path());
  const invites = (await inStore(player, 'worlds')).map(({ outline }) => outline.invite);
  expect(new Set(invites).size).toBe(2);
  await player.page.close();

  const moved = await harness.open(
    `${harness.origin().replace('127.0.0.1', LAN_NAME)}/?debug&quality=minimal`,
    SMALL,
  );
  await press(moved, 'Saved worlds');
  await shows(moved, /may clear your worlds/);
  const bring = (bytes: Buffer) =>
    moved.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'Ours (1).fernwild.bin', mimeType: '', buffer: bytes });
  await bring(buffer.subarray(0, -100));
  await shows(moved, /damaged.*cut short/);
  await bring(buffer);
  await shows(moved, /is ready. You play as Hunter 1/);
  await press(moved, /^<b>Ours<\/b> copy Day 1/);
  await moved.waitUntilPlayable();
  expect((await moved.status()).player.inventory).toEqual({ wood: 4 });
});

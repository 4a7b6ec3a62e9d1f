import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { modelPath } from '#test/bake/import/models.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { checkSpace } from '#tools/spaces/check.ts';
import { readWritten } from '#tools/spaces/folder.ts';
import { SITE_FOLDER, useHarness } from '../harness/harness.ts';
import { serveStatically } from '../harness/static-server.ts';
import { hunterAt } from '../story/hunter.ts';
import { drop } from './steps.ts';

const harness = useHarness();
const isInWorkshop = ({ space, screen }) => space.endsWith('workshop/space.json') && screen === null;

function unzip(path) {
  const folder = temporaryFolder();
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(path)))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

test('a host sculpts, places, undoes and exports while a friend watches, and the zip plays', async () => {
  const host = hunterAt(await harness.play('?world=maker&creatures=0&host'));
  const { page } = host;
  await page.keyboard.press('Escape');
  await host.button('Make a space').click();
  await page.locator('html.editing').waitFor();
  const guest = await harness.play((await host.status()).invite);
  const { player: start } = await guest.waitFor(isInWorkshop);
  const heightOfGuest = async () => (await guest.status()).player.y - start.y;
  async function use(tool, yaw, pitch) {
    await page.keyboard.press('Tab');
    await host.button(tool).click();
    await host.button('Close').click();
    await host.run(`look ${yaw} ${pitch}`);
    await host.takePointer();
    await host.click();
  }

  await use('Raise', 0, -60);
  await page.mouse.down();
  await guest.waitFor(({ player }) => player.y > start.y + 3);
  await page.mouse.up();
  await host.screenshot('editor-raise');
  for (const _ of [1, 2]) await page.keyboard.press('Control+z');
  await expect.poll(heightOfGuest).toBeCloseTo(0, 0);
  for (const _ of [1, 2]) await page.keyboard.press('Control+y');
  await expect.poll(heightOfGuest).toBeGreaterThan(2.5);
  const raised = (await guest.status()).player;

  await use('Paint', 20, -20);
  await drop(host, { path: modelPath('crate.glb') });
  await page.getByText('crate is ready to place').waitFor();
  await use('Prop', -25, -25);
  await page.locator('.editor-bar').getByText('Turn').waitFor();
  await page.keyboard.press('KeyR');
  await page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' }));
  await use('Creatures', 10, -15);
  await guest.waitFor(({ creatures }) => creatures.alive === 5);
  await use('Portal', 25, -25);
  await host.button('The hub').click();
  await use('Surface', 0, -25);
  await page.getByRole('textbox').fill('Welcome');
  await page.keyboard.press('Enter');
  await use('Spawn point', 60, -20);
  await page.getByText('Visitors start here').waitFor();
  await page.keyboard.press('Control+z');
  await host.run('look 0 -28');
  await host.screenshot('editor-placed');

  await page.keyboard.press('Tab');
  await page.getByRole('textbox').fill('Crate Hill');
  await host.screenshot('editor-screen');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    host.button('Export as a site').click(),
  ]);
  expect(download.suggestedFilename()).toBe('crate-hill.zip');
  const folder = unzip(await download.path());
  expect(await checkSpace(folder, resolve(SITE_FOLDER))).toContain('Crate Hill is a valid space.');
  expect(readWritten(folder)).toMatchObject({
    spawns: { start: { x: 0, z: 0 } },
    placed: [{ prop: 'crate', yaw: -10, scale: 1.15 }],
    portals: [{ to: 'fernwild:hub' }],
    surfaces: [{ text: 'Welcome' }],
    ranges: [{ count: 5 }],
  });

  await Promise.all([page.close(), guest.page.close()]);
  const visitor = await harness.open(`${await serveStatically(folder, '/my/hill/')}?debug&quality=minimal`);
  await visitor.page.getByRole('button', { name: 'Play', exact: true }).click();
  await visitor.waitUntilPlayable();
  const [crate] = readWritten(folder).placed;
  const groundAt = async (x, z) =>
    visitor.run(`teleport ${x} ${z}`).then(async () => (await visitor.status()).player.y);
  expect(await visitor.waitFor(({ creatures }) => creatures.alive === 5)).toMatchObject({
    space: expect.stringMatching(/\/my\/hill\/space.json$/),
  });
  await visitor.screenshot('editor-exported');
  expect(await groundAt(raised.x, raised.z)).toBeCloseTo(raised.y, 0);
  expect((await groundAt(crate.x, crate.z)) - (await groundAt(crate.x + 2, crate.z + 2))).toBeCloseTo(
    3.45,
    0,
  );
});

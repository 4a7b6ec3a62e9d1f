import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { writeServiceWorker } from '#tools/cli/service-worker.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';
import { serveStatically } from './harness/static-server.ts';

const harness = useHarness();

/** Makes the site a later build, in which every script and style has another name. */
async function deployAgain(site: string) {
  const names = readdirSync(join(site, 'assets'));
  const rename = (text: string) => names.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  for (const name of names) renameSync(join(site, 'assets', name), join(site, 'assets', `next-${name}`));
  for (const path of ['index.html', ...names.map((name) => `assets/next-${name}`)]) {
    writeFileSync(join(site, path), rename(readFileSync(join(site, path), 'utf8')));
  }
  await writeServiceWorker(site);
}

test('under a sub-path the game installs, updates between visits only, and plays with no server', async () => {
  const site = temporaryFolder({});
  cpSync(SITE_FOLDER, site, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const address = await serveStatically(site, '/games/fernwild/');
  const player = await harness.play(`${address}?world=kept&creatures=0`, {
    device: { serviceWorkers: 'allow', viewport: { width: 320, height: 200 } },
  });
  const { page } = player;
  const entryOf = (tab = page) => tab.locator('script[type=module][src]').getAttribute('src');
  await page.getByText('Fernwild is downloaded').waitFor();
  const devTools = await page.context().newCDPSession(page);
  const manifest = await devTools.send('Page.getAppManifest');
  expect(manifest).toMatchObject({ errors: [], manifest: { startUrl: address } });
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await deployAgain(site);
  await page.evaluate('navigator.serviceWorker.ready.then((registration) => void registration.update())');
  await page.getByText('An update is ready').waitFor();
  // Neither the open page nor a second tab meets the new build, though the old one's files are gone.
  const secondTab = await harness.open(address, { sameProfileAs: player });
  await secondTab.page.getByRole('button', { name: 'Settings' }).waitFor();
  expect(await entryOf(secondTab.page)).not.toContain('next-');
  await secondTab.page.close();
  await player.run('give wood 7');
  await player.run('save');

  rmSync(join(site, 'assets'), { recursive: true });
  rmSync(join(site, 'spaces'), { recursive: true });
  await page.context().setOffline(true);
  await page.reload({ waitUntil: 'commit' });
  await player.waitUntilPlayable();
  expect(await entryOf()).toContain('next-');
  expect((await player.status()).player.inventory.wood).toBe(7);
  expect(await page.evaluate('caches.keys()')).toHaveLength(1);
  await player.run('teleport 900 -700');
});

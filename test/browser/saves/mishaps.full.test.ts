import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startTestServer, temporaryFolder } from '#test/server/test-server.ts';
import { SITE_FOLDER, useHarness } from '../harness/harness.ts';
import { playInOwnBrowser } from './own-browser.ts';
import { inStore, leavePage, pause, press, SMALL, shows } from './steps.ts';

const harness = useHarness();
const WORLD = '?world=Ours&creatures=200';

/** Holds the next save open once it has written a character, and says so. */
function stallNextSave() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (this: IDBObjectStore, value, key) {
    const request = put.call(this, value, key);
    const spin = () => this.count().addEventListener('success', spin);
    if (value.bytes && new TextDecoder().decode(value.bytes).includes('#stone')) {
      request.addEventListener('success', () => console.log('In mid-save'));
      spin();
    }
    return request;
  };
}

test('a browser that is killed in mid-save opens the save before, whole', async () => {
  const profile = temporaryFolder();
  const first = await playInOwnBrowser(profile, `${harness.origin()}/${WORLD}`);
  await first.run('give wood 5');
  await first.run('save');
  await first.page.evaluate(stallNextSave);
  const stalled = first.page.waitForEvent('console', (message) => message.text() === 'In mid-save');
  await first.run('give stone 3');
  await stalled;
  await first.kill();

  const second = await playInOwnBrowser(profile, `${harness.origin()}/${WORLD}`);
  expect(await second.status()).toMatchObject({ creatures: { alive: 200 } });
  expect((await second.status()).player.inventory).toEqual({ wood: 5 });
  expect(await second.page.getByText(/damaged/).count()).toBe(0);
});

test('a damaged save falls back with a notice, and one with no sound generation is left alone', async () => {
  const flip = (record) =>
    record.key.startsWith('character') && { ...record, bytes: record.bytes.with(9, 0) };
  const player = await harness.play(WORLD, SMALL);
  await player.run('give wood 5');
  await player.run('save');
  await player.page.reload();
  await player.waitUntilPlayable();
  await player.run('give stone 3');
  await player.run('save');
  await leavePage(player);
  await inStore(player, 'records', flip);
  await player.page.goBack();
  await player.waitUntilPlayable();
  await shows(player, /latest save was damaged/);
  await player.screenshot('fell-back');
  expect((await player.status()).player.inventory).toEqual({ wood: 5 });
  await player.run('save');
  expect((await inStore(player, 'generations')).map(({ kind }) => kind)).toContain('damaged');

  await leavePage(player);
  await inStore(player, 'records', flip);
  await inStore(player, 'generations', (generation) => ({
    ...generation,
    records: generation.records.slice(1),
  }));
  const before = await inStore(player, 'records');
  await player.page.goBack();
  await shows(player, /save is damaged.*left as it is/);
  expect(await inStore(player, 'records')).toEqual(before);
});

async function fillDisk({ page }) {
  const devTools = await page.context().newCDPSession(page);
  const origin = harness.origin();
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => devTools.send('Storage.overrideQuotaForOrigin', { origin });
}

/** As Safari does to a page that has been in the background. */
async function cutOffStorage({ page }) {
  await page.evaluate(
    `void (indexedDB.open = () => { throw new DOMException('Connection lost', 'UnknownError'); })`,
  );
  return () => page.evaluate('delete indexedDB.open');
}

test.each([
  ['a full disk', fillDisk, /storage is full/],
  ['storage that will not open', cutOffStorage, /Connection lost/],
])(
  '%s gives a lasting warning, export still works, and saving resumes with nothing lost',
  async (_what, spoil, cause) => {
    const player = await harness.play(WORLD, SMALL);
    const mend = await spoil(player);
    await shows(player, /not being saved/);
    await player.run('give wood 5');
    await expect(player.run('save')).rejects.toThrow(cause);
    await pause(player);
    const downloading = player.page.waitForEvent('download');
    await press(player, 'This world', 'Export to a file');
    expect((await downloading).suggestedFilename()).toBe('Ours.fernwild');

    await mend();
    await player.page.getByText(/not being saved/).waitFor({ state: 'hidden' });
    await player.page.reload();
    await player.waitUntilPlayable();
    expect((await player.status()).player.inventory).toEqual({ wood: 5 });
  },
);

test('a world and its player come back from the disk at another port', async () => {
  const backupFolder = temporaryFolder();
  const serve = () => startTestServer({}, { siteFolder: SITE_FOLDER, backupFolder });
  const player = await harness.play(`${(await serve()).origin}/${WORLD}`, SMALL);
  await player.run('give wood 5');
  await pause(player);
  await press(player, 'Save and quit');
  await shows(player, /Return to Ours/);
  expect(readdirSync(backupFolder)).toHaveLength(1);

  await player.page.goto(`${(await serve()).origin}/?debug&quality=minimal`);
  await press(player, 'Saved worlds', 'Restore Ours', /^Ours Day 1/);
  await player.waitUntilPlayable();
  expect((await player.status()).player.inventory).toEqual({ wood: 5 });
});

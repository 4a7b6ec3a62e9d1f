import { expect } from 'vitest';
import { PATIENCE_MS, type Player } from '../harness/player.ts';

export const SMALL = { device: { viewport: { width: 480, height: 360 } } };

export async function press({ page }: Player, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

export function shows({ page }: Player, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

export async function pause(player: Player) {
  if ((await player.status()).screen !== 'pause') await player.page.keyboard.press('Escape');
  await player.waitFor(({ screen }) => screen === 'pause');
}

/** Goes to an empty page at the same address, from which storage can be reached while no game runs. */
export async function leavePage({ page }: Player) {
  await page.route('**/empty', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(new URL('empty', page.url()).href);
}

/** Runs `change` in the page on each value of a store. What it returns is stored, and all the values come back. */
export function inStore(
  { page }: Pick<Player, 'page'>,
  store: string,
  change = (_value): unknown => undefined,
) {
  return page.evaluate<Record<string, unknown>[]>(`new Promise((resolve) => {
    indexedDB.open('fernwild-saves').onsuccess = ({ target: { result: database } }) => {
      const values = [];
      const transaction = database.transaction('${store}', 'readwrite');
      transaction.objectStore('${store}').openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (!cursor) return;
        const changed = (${String(change)})(cursor.value);
        if (changed) cursor.update(changed);
        values.push({ ...cursor.value, bytes: null, records: null });
        cursor.continue();
      };
      transaction.oncomplete = () => resolve(values, database.close());
    };
  })`);
}

/** Waits until a player has stored the world as it is now, and has heard from the host since. */
export async function untilStored(player: Player) {
  const { tick } = await player.status();
  const isStored = async () => (await inStore(player, 'worlds')).some(({ outline }) => outline?.tick >= tick);
  await expect.poll(isStored, { timeout: PATIENCE_MS, interval: 250 }).toBe(true);
  const stored = await player.status();
  await player.waitFor((status) => status.tick > stored.tick + 5);
}

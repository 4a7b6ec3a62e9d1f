import { join } from 'node:path';
import { toDegrees } from '#common/math/angle.ts';
import { demand } from '#tools/bench/measure.ts';
import { keepWebRtcOnLoopback } from '../harness/loopback-webrtc.ts';
import { playerAt } from '../harness/player.ts';
import { skipDrawing } from '../interface/hands.ts';
import { until } from './stopwatch.ts';

const USUAL = { creatures: 10_000, pieces: 200, brushMetres: 24 };
const GAME = '/?debug&quality=minimal';
const PORTAL_SECONDS = 4;

/** A new profile. Draw calls are dropped, since software drawing would take the cores. */
async function openTab(browser) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(60_000);
  page.on('dialog', (dialog) => dialog.accept());
  // tsx wraps each named function in a helper, which functions that are sent to the browser miss there.
  await page.addInitScript('void (self.__name = (named) => named)');
  await page.addInitScript(keepWebRtcOnLoopback);
  await skipDrawing(page);
  const player = playerAt(page);
  return {
    ...player,
    play: (address) => page.goto(address).then(() => player.waitUntilPlayable()),
    async press(...names) {
      for (const name of names) await page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    },
    /** Resolves once a frame has shown it. */
    async showScreen(key, screen) {
      await page.keyboard.press(key);
      await until(player, (status) => status.screen === screen);
      await page.evaluate('new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)))');
    },
  };
}

const waitTicks = async (player, ticks) => {
  const { tick } = await player.status();
  await until(player, (status) => status.tick > tick + ticks);
};

/** From the last sight of one space to the first of the next. */
async function timeCrossing({ note }, feature, player, walk) {
  const { space } = await player.status();
  await waitTicks(player, PORTAL_SECONDS * 20);
  await player.page.keyboard.down(walk);
  let lastSeen = performance.now();
  await until(player, (status) => {
    if (status.space === space && status.screen === null) lastSeen = performance.now();
    return status.space !== space;
  });
  note(feature, lastSeen);
  await player.page.keyboard.up(walk);
}

async function timePortals(stopwatch, host, { x, z, yaw }) {
  await host.run(`teleport ${x + Math.sin(yaw) * 4} ${z + Math.cos(yaw) * 4}`);
  await host.run(`look ${toDegrees(yaw)} 0`);
  await timeCrossing(stopwatch, 'portal, island to hub', host, 'KeyW');
  await timeCrossing(stopwatch, 'portal, hub to island', host, 'KeyS');
}

async function timeBuilding({ time }, host, pieces) {
  for (const line of ['give hammer 1', 'give wood 50', 'give fibre 50', `fort ${pieces}`])
    await host.run(line);
  const prompt = host.page.locator('.prompt');
  for (let yaw = 0; !/^\W*Build [\w ]+$/.test(await prompt.innerText()); yaw += 30) {
    demand(yaw < 360, `the prompt stayed at "${await prompt.innerText()}"`);
    await host.run(`look ${yaw} -35`);
    await waitTicks(host, 4);
  }
  await host.page.mouse.click(320, 120);
  await host.page.waitForFunction('document.pointerLockElement');
  const { player } = await host.status();
  await time('place a piece', async () => {
    await host.page.mouse.down();
    await until(host, (status) => status.player.inventory.wood < player.inventory.wood);
  });
  await host.page.mouse.up();
}

/** A world with so many times the usual creatures and pieces, from its first start to its import elsewhere. */
export async function timeWorld(stopwatch, scale, { browser, origin, folder, portal }) {
  const { time } = stopwatch;
  const [host, guest] = [await openTab(browser), await openTab(browser)];
  const address = `${origin}${GAME}&world=bench&creatures=${USUAL.creatures * scale}`;
  await time('start', () => host.play(address));
  await host.run('god on');
  const { player: start } = await host.status();
  await timePortals(stopwatch, host, portal);
  await host.run(`teleport ${start.x - 10} ${start.z + 20}`);
  await waitTicks(host, 200);
  await timeBuilding(stopwatch, host, USUAL.pieces * scale);
  await time('save', () => host.run('save'));
  await time('open', () => host.play(`${address}&host`));
  await waitTicks(host, 100);
  for (const [key, screen] of [
    ['Tab', 'inventory'],
    ['KeyM', 'map'],
  ]) {
    await time(screen, () => host.showScreen(key, screen));
    await host.showScreen(key, null);
  }
  const { invite } = await until(host, (status) => status.invite);
  await time('join', () => guest.play(origin + GAME + new URL(invite).hash));
  await host.press('Pause', 'This world');
  const file = join(folder, 'bench.fernwild');
  await time('export', async () => {
    const [download] = await Promise.all([
      host.page.waitForEvent('download'),
      host.press('Export to a file'),
    ]);
    await download.saveAs(file);
  });
  await time('hand-over, straight after the join', async () => {
    await host.press('Let a friend host', /^Hunter \d/);
    await until(guest, ({ role, others }) => role === 'host' && others.length === 1);
  });
  await Promise.all([host.page.close(), guest.page.close()]);
  const other = await openTab(browser);
  await other.page.goto(origin + GAME);
  await other.press('Saved worlds');
  await time('import', async () => {
    await other.page.locator('input[type=file]').setInputFiles(file);
    await other.page.getByText('is ready').waitFor();
  });
  await other.page.close();
}

/** From the press until the ground has risen, with a brush of about so many times the usual area. */
export async function timeEditor({ time }, scale, { browser, origin }) {
  const host = await openTab(browser);
  const { page } = host;
  await host.play(`${origin}${GAME}&world=editor&creatures=0`);
  await host.showScreen('Escape', 'pause');
  await host.press('Make a space');
  await page.locator('html.editing').waitFor();
  await host.showScreen('Tab', 'editor');
  for (let metres = USUAL.brushMetres; metres ** 2 < scale * USUAL.brushMetres ** 2; metres *= 1.6)
    await host.press(/^Size/);
  await host.press('Close');
  await host.run('look 0 -60');
  await page.mouse.click(320, 120);
  await waitTicks(host, 20);
  const { player } = await host.status();
  await time('editor stroke', async () => {
    await page.mouse.down();
    await until(host, (status) => status.player.y > player.y + 0.01);
  });
  await page.mouse.up();
  await host.showScreen('Tab', 'editor');
  await time('editor export', () =>
    Promise.all([page.waitForEvent('download'), host.press('Export as a site')]),
  );
  await page.close();
}

export async function timeNewIsland({ time }, { browser, origin }) {
  const host = await openTab(browser);
  await time('new island', () => host.play(`${origin}${GAME}&world=fresh&island=77`));
  await host.page.close();
}

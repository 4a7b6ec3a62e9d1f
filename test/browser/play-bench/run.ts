// Run by `npm run bench -- play`. Measures the built game in Chromium, on the low preset, and prints a comparison as JSON.
import { percentile } from '#common/math/scalar.ts';
import { startServer } from '#server/start-server.ts';
import { demand, mean } from '#tools/bench/measure.ts';
import { buildFixtureSite } from '../harness/fixture-site.ts';
import { launchChromium } from '../harness/launch.ts';
import { playerAt } from '../harness/player.ts';
import { openLine } from '../harness/slow-line.ts';
import { skipDrawing } from '../interface/hands.ts';
import {
  bytesAllocated,
  countGpuBytes,
  heapBytes,
  threadsOf,
  timeCallbacks,
  timeNext,
  traceThreads,
} from './meters.ts';

const GAME = '/?debug&quality=low&world=bench';
/** tsx wraps each named function in a helper, which functions that are sent to the browser miss there. */
const NAMING = 'void (self.__name = (named) => named)';
const STARTS = 5;
const FRAMES = 300;
const FLIGHT_SECONDS = 40;

const serve = (siteFolder) => startServer({ siteFolder, host: '127.0.0.1', port: 0 });
const [game, stock, browser] = await Promise.all([
  serve('dist'),
  buildFixtureSite('test/browser/play-bench').then(serve),
  launchChromium(),
]);
const notes = [];
const round = (value) => Number(value.toPrecision(3));
const median = (times) => percentile(times, 0.5);

/** Draw calls are dropped, since software drawing would take the cores. All else reaches the driver. */
async function open(address, prepare = async (_page) => {}) {
  const page = await browser.newPage({ viewport: { width: 844, height: 390 }, serviceWorkers: 'block' });
  await page.addInitScript(NAMING);
  await Promise.all([
    skipDrawing(page),
    page.addInitScript(timeCallbacks, 'requestAnimationFrame'),
    prepare(page),
  ]);
  await page.goto(address);
  return playerAt(page);
}

/** The harness's own wait needs a running test. */
async function until(player, isMet) {
  for (let looks = 0; looks < 300; looks++) {
    const status = await player.status();
    if (isMet(status)) return status;
    await timeNext(player.page, 15);
  }
  throw new Error(`Never met: ${isMet}`);
}

async function steadyFrame(page) {
  await timeNext(page, FRAMES);
  return median(await timeNext(page, FRAMES));
}

async function startSlowly() {
  const line = await openLine(game.origins.local, 4e6);
  const player = await open(line.origin + GAME, async (page) => {
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  });
  await player.waitUntilPlayable();
  const [playable, settled] = await player.page.evaluate(() =>
    ['playable', 'settled'].map((mark) => performance.getEntriesByName(mark)[0].startTime / 1000),
  );
  const [{ tick }, start] = [await player.status(), performance.now()];
  const rate =
    ((await until(player, (status) => status.tick >= tick + 100)).tick - tick) /
    ((performance.now() - start) / 1000);
  await player.page.close();
  return { playable, settled, rate };
}

async function measureStart() {
  const runs = [];
  while (runs.length < STARTS) runs.push(await startSlowly());
  const usual = (name) => round(median(runs.map((run) => run[name])));
  notes.push(
    `At 4 Mbit/s, with the page's thread slowed four times, at the median of ${STARTS} starts: playable after ${usual('playable')} s and settled after ${usual('settled')} s, then ${usual('rate')} ticks a second.`,
  );
}

async function measureFlight(player, authority) {
  const { page } = player;
  await player.run('tame dawnwing');
  await page.locator('.prompt', { hasText: 'Ride' }).waitFor();
  await page.keyboard.press('KeyE');
  await page.locator('.mount-bar').waitFor();
  const { player: start } = await player.status();
  await player.run(`look ${(Math.atan2(start.x, start.z) * 180) / Math.PI} 8`);
  for (const key of ['KeyW', 'Space']) await page.keyboard.down(key);
  await until(player, (status) => status.player.y > start.y + 30);
  await page.keyboard.up('Space');
  let byClock;
  const cpu = await traceThreads(browser, page, async () => {
    byClock = await Promise.all([
      timeNext(page, FLIGHT_SECONDS * 60),
      timeNext(authority, FLIGHT_SECONDS * 20),
    ]);
  });
  await page.keyboard.up('KeyW');
  const { player: end } = await player.status();
  const metres = Math.hypot(end.x - start.x, end.z - start.z);
  demand(metres > FLIGHT_SECONDS * 10, `the flight covered only ${metres} m`);
  const describe = (frames, ticks) =>
    `a frame's script took ${[0.5, 0.99, 1].map((share) => round(percentile(frames, share))).join(', ')} ms at the median, the 99th percentile and the worst, and a tick ${round(mean(ticks))} on average and ${round(percentile(ticks, 0.99))} at the 99th percentile.`;
  const collected = ({ collections }) =>
    `${collections.length} times, for ${round(mean(collections) * collections.length)} ms in all`;
  notes.push(
    `Flying ${round(metres)} m, in CPU time ${describe(cpu.frames.calls, cpu.ticks.calls)}`,
    `By the clock, ${describe(...byClock)}`,
    `The page paused to collect garbage ${collected(cpu.frames)}, and the simulation ${collected(cpu.ticks)}.`,
  );
}

async function measurePlay() {
  const player = await open(game.origins.local + GAME, (page) => page.addInitScript(countGpuBytes));
  const { page } = player;
  await player.waitUntilPlayable();
  await player.run('god on');
  const authority = page.workers().find((worker) => worker.url().includes('authority'));
  await authority.evaluate(NAMING);
  await authority.evaluate(timeCallbacks, 'setTimeout');
  const threads = await threadsOf(browser);
  const allocatedEach = async (name, thread, count) =>
    round(
      (await bytesAllocated(
        threads.find((other) => other.name === name),
        () => timeNext(thread, count),
      )) /
        count /
        1e3,
    );
  await steadyFrame(page);
  await measureFlight(player, authority);
  await steadyFrame(page);
  notes.push(
    `Once it is over, a frame allocates ${await allocatedEach('page', page, FRAMES)} KB, and a tick ${await allocatedEach('authority', authority, FRAMES)} KB.`,
  );
  // Last, since the full collection that it forces throws optimised code away.
  const heaps = await Promise.all(threads.map(heapBytes));
  notes.push(
    `After it, the heaps of ${heaps.length} threads hold ${round((mean(heaps) * heaps.length) / 1e6)} MB, and the GPU ${round((await page.evaluate('gpuBytes()')) / 1e6)} MB besides the canvas.`,
  );
  await page.close();
}

async function measureHerd() {
  const player = await open(`${game.origins.local}${GAME}&creatures=0`);
  await player.waitUntilPlayable();
  await player.run('god on');
  const { player: start } = await player.status();
  await player.run('spawn parasaurolophus 500');
  const yaw = (start.yaw * Math.PI) / 180;
  await player.run(`teleport ${start.x + Math.sin(yaw) * 40} ${start.z + Math.cos(yaw) * 40}`);
  const frame = await steadyFrame(player.page);
  const { creatures, player: at } = await player.status();
  const isAhead = ({ x, z }) => Math.cos(Math.atan2(at.x - x, at.z - z) - yaw) > Math.SQRT1_2;
  const inView = creatures.near.filter(isAhead).length;
  demand(inView > 400, `only ${inView} creatures were in view`);
  notes.unshift(
    `Medians of a frame's script. Of our 500 creatures, ${inView} were still ahead and within 100 m at the end.`,
  );
  await player.page.close();
  return frame;
}

try {
  await measureStart();
  await measurePlay();
  const ours = await measureHerd();
  console.log(
    JSON.stringify({ ours, peer: await steadyFrame((await open(stock.origins.local)).page), notes }),
  );
} catch (error) {
  console.error(notes.join('\n'));
  throw error;
} finally {
  await browser.close();
  await Promise.all([game.stop(), stock.stop()]);
}

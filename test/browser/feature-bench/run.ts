// Run by `npm run bench -- features`. Times each feature at its usual size and at ten times that, and prints JSON.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inSpace } from '#common/props/scatter-start.ts';
import { startServer } from '#server/start-server.ts';
import { launchChromium } from '../harness/launch.ts';
import { timeCommands } from './commands.ts';
import { timeEditor, timeNewIsland, timeWorld } from './game.ts';
import { createStopwatch } from './stopwatch.ts';

const [server, browser] = await Promise.all([
  startServer({ siteFolder: 'dist', host: '127.0.0.1', port: 0 }),
  launchChromium(),
]);
const root = mkdtempSync(join(tmpdir(), 'fernwild-bench-'));
const island = JSON.parse(readFileSync('dist/spaces/island/space.json', 'utf8'));
const portal = inSpace(island.portals[0], island.spawns);

async function timeAll(scale) {
  const stopwatch = createStopwatch();
  const folder = mkdtempSync(join(root, 'size-'));
  const place = { browser, origin: server.origins.local, folder, portal };
  await timeWorld(stopwatch, scale, place);
  await timeEditor(stopwatch, scale, place);
  if (scale === 1) await timeNewIsland(stopwatch, place);
  await timeCommands(stopwatch, scale, folder);
  return Object.fromEntries(stopwatch.times);
}

try {
  console.log(JSON.stringify({ usual: await timeAll(1), tenfold: await timeAll(10) }));
} finally {
  await browser.close();
  await server.stop();
  rmSync(root, { recursive: true });
}

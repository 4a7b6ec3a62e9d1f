import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { viewOf } from '#tools/contact-sheet/views.ts';
import { frameAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

const harness = useHarness();
const MOST_TOURS = 8;
const MEGABYTE = 1_000_000;

test('crossing the island and back leaves the heap and GPU resources where they were', async () => {
  const { start, biomes } = findSpots(join(SITE_FOLDER, 'spaces/island'));
  const device = { viewport: { width: 320, height: 180 } };
  const player = await harness.play('?world=crossing&creatures=0', { device, prepare: probeGraphics });
  const devTools = await player.page.context().newCDPSession(player.page);

  async function tour() {
    for (const spot of biomes) await frameAfter(player, ['god on', ...viewOf(spot, 'noon').commands]);
    const { resources } = await frameAfter(player, viewOf(start, 'noon').commands);
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return { resources, bytes: usedSize + backingStorageSize };
  }

  // Each kind of plant is fetched at leisure and then kept, so the first tours may add some. A leak would never end.
  let last = await tour();
  let next = await tour();
  for (let tours = 2; tours < MOST_TOURS && next.resources !== last.resources; tours++) {
    [last, next] = [next, await tour()];
  }
  console.log('Two tours in a row:', last, next);
  expect(next.resources).toBe(last.resources);
  expect(next.bytes - last.bytes).toBeLessThan(MEGABYTE);
});

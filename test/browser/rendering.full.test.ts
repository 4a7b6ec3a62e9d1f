import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { viewOf } from '#tools/contact-sheet/views.ts';
import { frameAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

const harness = useHarness();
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

  // The first tour fetches what each biome needs, and that is kept.
  const first = await tour();
  await tour();
  const third = await tour();
  console.log(first, third);
  expect(third.resources).toBeLessThanOrEqual(first.resources);
  expect(third.bytes - first.bytes).toBeLessThan(2 * MEGABYTE);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Shot, writeSheet } from '#tools/contact-sheet/sheet.ts';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { listViews, viewOf } from '#tools/contact-sheet/views.ts';
import { BUDGETS, frameAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

const harness = useHarness();

test.each(Object.keys(BUDGETS))('every view on %s keeps its budget and compiles nothing', async (quality) => {
  const spots = findSpots(join(SITE_FOLDER, 'spaces/island'));
  // High is slow to draw in software, so it gets one view of each biome.
  const views =
    quality === 'high'
      ? [spots.start, ...spots.biomes].map((spot) => viewOf(spot, 'noon'))
      : listViews(spots);
  const player = await harness.play(`?world=sheet&seed=1&quality=${quality}`, { prepare: probeGraphics });

  const shots: Shot[] = [];
  for (const { title, commands } of views) {
    const { drawCalls, triangles, latePrograms, picture } = await frameAfter(player, ['god on', ...commands]);
    shots.push({
      caption: `${title}: ${drawCalls} draws, ${triangles.toLocaleString('en')} triangles`,
      picture,
    });
    expect.soft(drawCalls, `draw calls at ${title}`).toBeLessThanOrEqual(BUDGETS[quality].drawCalls);
    expect.soft(triangles, `triangles at ${title}`).toBeLessThanOrEqual(BUDGETS[quality].triangles);
    expect.soft(latePrograms, `programs compiled by ${title}`).toBe(0);
  }

  await player.page.close();
  await writeSheet(await player.page.context().newPage(), shots, `test-results/contact-sheet-${quality}.png`);
});

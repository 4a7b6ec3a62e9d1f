import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Shot, writeSheet } from '#tools/contact-sheet/sheet.ts';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { listViews } from '#tools/contact-sheet/views.ts';
import { BUDGETS, countAfter, frameAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

// npm run contact-sheet -- [PRESETS] [PATTERN], as in: npm run contact-sheet -- high,minimal 'cave|dusk'
const PRESETS = (process.env.SHEET_PRESETS || 'medium,low').split(',');
const WANTED = new RegExp(process.env.SHEET_VIEWS ?? '');

const harness = useHarness();

test.each(PRESETS)('every view on %s keeps its budget and compiles nothing', async (quality) => {
  expect(Object.keys(BUDGETS)).toContain(quality);
  const views = listViews(findSpots(join(SITE_FOLDER, 'spaces/island'))).filter(({ title }) =>
    WANTED.test(title),
  );
  expect(views.length, `views whose title matches ${WANTED}`).toBeGreaterThan(0);
  const player = await harness.play(`?world=sheet&seed=1&quality=${quality}`, { prepare: probeGraphics });

  const shots: Shot[] = [];
  for (const { title, commands } of views) {
    // The sky settles once the camera has arrived, and takes the mist of the place.
    await countAfter(player, ['god on', commands[0]]);
    const { drawCalls, triangles, latePrograms, picture } = await frameAfter(player, commands.slice(1));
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

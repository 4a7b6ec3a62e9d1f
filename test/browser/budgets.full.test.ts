import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSpots } from '#tools/contact-sheet/spots.ts';
import { viewOf } from '#tools/contact-sheet/views.ts';
import { BUDGETS, countAfter, probeGraphics } from './graphics-probe.ts';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';

const harness = useHarness();
/** As wide as a phone held sideways, which sees the most. */
const WIDE = { viewport: { width: 432, height: 200 } };
const MEASURES = ['drawCalls', 'triangles'];
const CROWD = ['spawn raptor 12', 'spawn triceratops 6', 'spawn gallimimus 12', 'spawn tyrannosaurus 2'];

function sceneryOf({ parts }, measure) {
  const scenery = Object.entries(parts).filter(([material]) => !material.startsWith('figure'));
  return scenery.reduce((sum, [, part]) => sum + part[measure], 0);
}

test.each(Object.keys(BUDGETS))(
  '%s leaves a third of its budget for creatures, and holds a crowd',
  async (quality) => {
    const spots = findSpots(join(SITE_FOLDER, 'spaces/island'));
    const caveMouths = spots.sights().filter(({ name }) => name === 'cave mouth');
    const player = await harness.play(`?world=budgets&creatures=0&quality=${quality}`, {
      device: WIDE,
      prepare: probeGraphics,
    });
    await player.run('god on');

    const frames = [];
    // The start comes last, because its far models are fetched only once play has begun.
    for (const spot of [...spots.biomes, ...caveMouths, ...spots.random(2), spots.start]) {
      for (const turn of [0, 90, 180, 270]) {
        // A low sun casts the most shadows, and a storm has the most drops.
        const view = viewOf({ ...spot, yaw: (spot.yaw + turn) % 360 }, 'morning', 'storm');
        frames.push({ view, ...(await countAfter(player, view.commands)) });
      }
    }

    for (const measure of MEASURES) {
      const [worst] = frames.toSorted((a, b) => sceneryOf(b, measure) - sceneryOf(a, measure));
      const budget = BUDGETS[quality][measure];
      await countAfter(player, worst.view.commands);
      const crowded = await countAfter(player, CROWD);
      console.log(
        `${quality} ${measure}: ${sceneryOf(worst, measure)} of scenery and ${crowded[measure]} with a crowd, at ${worst.view.title}`,
      );
      expect
        .soft(sceneryOf(worst, measure), JSON.stringify(worst.parts))
        .toBeLessThanOrEqual((budget * 2) / 3);
      expect.soft(crowded[measure], JSON.stringify(crowded.parts)).toBeLessThanOrEqual(budget);
      expect(crowded[measure]).toBeGreaterThan(sceneryOf(crowded, measure));
    }

    await player.run('give torch 1');
    for (const hour of ['03:00', '06:00', '12:00', '19:00', '21:00']) {
      expect((await countAfter(player, [`time ${hour}`, 'weather clear'])).latePrograms).toBe(0);
    }
  },
);

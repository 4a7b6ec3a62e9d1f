import { describe, expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { PAD, PHONE, padOf, plugInPad } from './hands.ts';
import { controlsOutOfReach, misplacedControls } from './inspections.ts';
import { buildStandInSite } from './stand-in-site.ts';
import { tour } from './tour.ts';

const harness = useHarness(buildStandInSite);

describe('every screen', () => {
  test('lets a pad reach all of its controls', async () => {
    const { page } = await harness.open('/', { prepare: plugInPad });
    await padOf(page).tap(PAD.up);
    const missed = await tour(page, async (screen) =>
      screen === 'hud' ? [] : page.evaluate(controlsOutOfReach, PAD),
    );
    expect(missed).toEqual([]);
  });

  test.each([
    [320, 568, 1, { left: 0, right: 0, top: 20, bottom: 0 }],
    [320, 568, 1.4, { left: 0, right: 0, top: 0, bottom: 0 }],
    [568, 320, 1, { left: 0, right: 0, top: 0, bottom: 0 }],
    [390, 844, 1.4, { left: 0, right: 0, top: 47, bottom: 34 }],
    [1024, 768, 1.4, { left: 0, right: 0, top: 24, bottom: 20 }],
    [3840, 2160, 1, { left: 0, right: 0, top: 0, bottom: 0 }],
    [800, 450, 1, { left: 0, right: 0, top: 0, bottom: 0 }],
    [932, 430, 1, { left: 59, right: 59, top: 0, bottom: 21 }],
    [844, 390, 1.4, { left: 47, right: 47, top: 0, bottom: 21 }],
  ])('fits a %i by %i touch screen at interface size %d', async (width, height, uiScale, insets) => {
    const { page } = await harness.open('/', { device: { ...PHONE, viewport: { width, height } } });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.evaluate(`game.settings.change({ uiScale: ${uiScale} })`);
    expect(await tour(page, () => page.evaluate(misplacedControls, insets))).toEqual([]);
  });
});

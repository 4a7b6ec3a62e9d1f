import { describe, expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { PAD, PHONE, padOf, plugInPad } from './hands.ts';
import { buildStandInSite } from './stand-in-site.ts';
import { tour } from './tour.ts';

const harness = useHarness(buildStandInSite);

/** In the page: follows the d-pad from control to control, and lists those it never comes to. */
async function controlsOutOfReach(pad) {
  const reached = new Set([document.activeElement]);
  const controls = [...document.querySelectorAll('.screen :is(button, input)')];
  for (const control of reached) {
    // Left and right would change a setting.
    for (const direction of control.closest('.setting') ? ['down', 'up'] : ['down', 'right', 'up', 'left']) {
      if (reached.size === controls.length) return [];
      control.focus();
      await window.tapPad(pad[direction]);
      reached.add(document.activeElement);
    }
  }
  return controls.filter((control) => !reached.has(control)).map((control) => control.outerHTML);
}

/** In the page: controls that are small, covered, or outside the safe area even when scrolled to. */
function misplacedControls({ left, right, top, bottom }) {
  return [...document.querySelectorAll('button, input')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      control.scrollIntoView({ block: 'nearest' });
      const box = control.getBoundingClientRect();
      const inside =
        box.left >= left &&
        box.top >= top &&
        box.right <= innerWidth - right &&
        box.bottom <= innerHeight - bottom;
      const onTop = control.contains(
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2),
      );
      return !inside || !onTop || Math.min(box.width, box.height) < 43.5;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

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
    [844, 390, 1.4, { left: 47, right: 47, top: 0, bottom: 21 }],
  ])('fits a %i by %i touch screen at interface size %d', async (width, height, uiScale, insets) => {
    const { page } = await harness.open('/', { device: { ...PHONE, viewport: { width, height } } });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await page.evaluate(`game.settings.change({ uiScale: ${uiScale} })`);
    expect(await tour(page, () => page.evaluate(misplacedControls, insets))).toEqual([]);
  });
});

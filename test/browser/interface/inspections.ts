import type axe from 'axe-core';
import type { Page } from 'playwright-core';

/** In the page: follows the d-pad from control to control, and lists those it never comes to. */
export async function controlsOutOfReach(pad) {
  const reached = new Set([document.activeElement]);
  const controls = [...document.querySelectorAll('.screen :is(button, input):enabled')].filter((control) =>
    control.checkVisibility(),
  );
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

/** In the page: controls that are small, covered, cut off, or outside the safe area even when scrolled to. */
export function misplacedControls({ left, right, top, bottom }) {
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
      // No finger or wheel can scroll these sideways.
      const isCutOff = control.closest('.scrolls')?.scrollLeft > 0;
      return !inside || !onTop || isCutOff || Math.min(box.width, box.height) < 43.5;
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

/** For a page that has run `axe.source`. */
export async function axeViolations(page: Page) {
  const results = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  return results.violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`);
}

import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { buttonNamed, skipDrawing } from './interface/hands.ts';

const harness = useHarness();

test('leaving the page asks first only while friends depend on it', async () => {
  const host = await harness.play('?world=leaving&creatures=0&host', { prepare: skipDrawing });
  const isHeld = ({ page }) =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  const { invite } = await host.waitFor((status) => status.invite);
  expect(await isHeld(host)).toBe(false);
  const guest = await harness.play(invite, { prepare: skipDrawing });
  await host.waitFor(({ others }) => others.length === 1);
  expect([await isHeld(host), await isHeld(guest)]).toEqual([true, false]);
});

test.each([
  ['is offered where it exists', '', 1],
  ['is not offered where it does not', 'delete Element.prototype.requestFullscreen', 0],
])('fullscreen %s', async (_, script, switches) => {
  const { page } = await harness.open('/?quality=minimal', {
    prepare: (tab) => Promise.all([tab.addInitScript(script), skipDrawing(tab)]),
  });
  await buttonNamed(page, 'Settings').click();
  await page.getByText('Field of view').waitFor();
  expect(await page.getByRole('switch', { name: /full ?screen/i }).count()).toBe(switches);
});

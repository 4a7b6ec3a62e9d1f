import axe from 'axe-core';
import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { LAN_NAME } from '../harness/launch.ts';
import { buttonNamed, fingersOn, PAD, padOf, plugInPad } from './hands.ts';
import { axeViolations } from './inspections.ts';
import { buildStandInSite } from './stand-in-site.ts';
import { tour } from './tour.ts';

const harness = useHarness(buildStandInSite);
const STILL = { reducedMotion: 'reduce' } as const;

test('every screen passes axe', async () => {
  const { page } = await harness.open('/', { device: { ...STILL, viewport: { width: 960, height: 540 } } });
  await page.evaluate(axe.source);
  const violations = await tour(page, () => axeViolations(page));
  expect(violations).toEqual([]);
});

test('stacks move by dragging and by choosing, with mouse, finger and keys', async () => {
  const { page } = await harness.open('/', { device: { ...STILL, hasTouch: true } });
  await page.evaluate('game.play()');
  await page.keyboard.press('KeyI');
  const slot = (number) => buttonNamed(page, new RegExp(`^Slot ${number}:`));
  await slot(1).dragTo(slot(8));
  await slot(2).tap();
  await slot(9).tap();
  const fingers = await fingersOn(page);
  const [from, to] = [await slot(1).boundingBox(), await slot(4).boundingBox()];
  await fingers.put(1, from.x + 20, from.y + 20);
  await fingers.move(1, to.x + 20, to.y + 20);
  await fingers.lift(1);
  await slot(1).focus();
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await buttonNamed(page, 'Crafting').press('Enter');
  await buttonNamed(page, 'Craft Spear').press('Enter');
  await buttonNamed(page, /^Campfire/).press('Enter');
  await buttonNamed(page, 'Craft Campfire').press('Enter');
  expect(await page.evaluate('game.log')).toEqual([
    'move 0 7',
    'move 1 8',
    'move 0 3',
    'move 0 1',
    'craft 0',
  ]);
  expect(await page.locator('.recipe-note.refused').textContent()).toBe('Need 2 more Stone');
});

test('a pad alone spells a name and moves a slider', async () => {
  const { page } = await harness.open('/', { prepare: plugInPad });
  const pad = padOf(page);
  await pad.tap(
    PAD.down,
    PAD.a,
    PAD.down,
    PAD.a,
    PAD.a,
    PAD.right,
    PAD.a,
    PAD.b,
    PAD.down,
    PAD.down,
    PAD.down,
    PAD.right,
  );
  expect(await page.evaluate('game.settings.current')).toMatchObject({ name: 'Ab', fieldOfView: 56 });
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Field of view');
});

test("on plain http the link can be copied, and a friend's name stays text", async () => {
  const { page } = await harness.open(harness.origin().replace('127.0.0.1', LAN_NAME));
  await page.evaluate('game.play()');
  await buttonNamed(page, 'Invite').click();
  await buttonNamed(page, 'Copy link').click();
  await buttonNamed(page, 'Copied').waitFor();
  expect(await page.locator('.friend').textContent()).toBe('<img src=x>');
  for (const key of ['Escape', 'Backquote', 'ControlOrMeta+V', 'Enter']) await page.keyboard.press(key);
  await page.getByText('ran http://127.0.0.1/#join=ABCDEFGHJK').waitFor();
});

test('captions give a direction, photo mode clears the HUD, and a still frame touches nothing', async () => {
  const { page } = await harness.open('/');
  await page.evaluate('game.play()');
  await page.evaluate(`game.ui.showCaption({ text: 'Unasked', bearing: null })`);
  await page.evaluate('game.settings.change({ captions: true })');
  const captions = await page.evaluate(
    `game.ui.showCaption({ text: 'Roar', bearing: 3 }), document.querySelector('.captions').textContent`,
  );
  expect(captions).toBe('Roarbehind');
  const changes = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.body, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    window.game.ui.refresh();
    return observer.takeRecords().length;
  });
  expect(changes).toBe(0);
  await page.keyboard.press('KeyP');
  expect(await page.getByRole('button').allInnerTexts()).toEqual([
    expect.stringMatching(/leave photo mode/i),
  ]);
  await page.keyboard.press('KeyP');
  await buttonNamed(page, 'Invite').waitFor();
});

test('a script that fails to download leaves a message and a retry that works', async () => {
  harness.allowFaults(/Failed to load resource/);
  const prepare = (tab) => tab.route('**/*.js', (route) => route.abort(), { times: 1 });
  const { page } = await harness.open('/', { prepare });
  await page.getByText('could not be downloaded').waitFor();
  await buttonNamed(page, 'Retry').click();
  expect(await buttonNamed(page, 'Play').isEnabled()).toBe(true);
});

test('a warning that play can go on without leaves by itself, and a failed save stays', async () => {
  const { page } = await harness.open('/', { device: STILL, prepare: (tab) => tab.clock.install() });
  await page.evaluate(() => {
    window.game.play();
    for (const topic of ['save', 'network', 'backup', 'world', 'invite', 'sound', 'speed'])
      window.game.ui.notify({ kind: 'trouble', topic, text: topic });
  });
  const warnings = page.locator('.troubles p');
  expect(await warnings.count()).toBe(7);
  await page.clock.fastForward('01:00');
  expect(await warnings.allTextContents()).toEqual(['save', 'network']);
});

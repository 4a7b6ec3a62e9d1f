import axe from 'axe-core';
import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import type { Player } from '../harness/player.ts';
import { buttonNamed, PAD, PHONE, padOf, plugInPad, skipDrawing } from './hands.ts';
import { axeViolations, controlsOutOfReach, misplacedControls } from './inspections.ts';

// The screens as the real game fills them: every recipe, a tame, a friend. Each is photographed at each size.

const harness = useHarness();
const SIZES = [
  [320, 568],
  [568, 320],
  [844, 390],
  [820, 1180],
  [1280, 720],
];
const NO_INSETS = { left: 0, right: 0, top: 0, bottom: 0 };
/** On these the d-pad pans or plays, and each button has a control of its own. */
const UNSTEERED = new Set(['hud', 'hud-building', 'hud-editor', 'map', 'pad-setup']);

async function inspect(player: Player, screen: string) {
  const { page } = player;
  const found: string[] = [];
  if (!UNSTEERED.has(screen)) {
    await padOf(page).tap(PAD.up);
    found.push(
      ...(await page.evaluate(controlsOutOfReach, PAD)).map((control) => `no pad reaches ${control}`),
    );
  }
  await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: `test-results/screens/${screen}-${width}.png`, animations: 'disabled' });
    const misplaced = await page.evaluate(misplacedControls, NO_INSETS);
    if (misplaced.length > 0) found.push(`misplaced at ${width}: ${misplaced.join(', ')}`);
  }
  found.push(...(await axeViolations(page)));
  return found.map((fault) => `${screen}: ${fault}`);
}

async function openGame(address: string) {
  const player = await harness.open(`/?debug&quality=minimal&creatures=0${address}`, {
    device: { ...PHONE, reducedMotion: 'reduce' },
    prepare: (tab) => Promise.all([plugInPad(tab), skipDrawing(tab)]),
  });
  const { page } = player;
  const found: string[] = [];
  await page.evaluate(axe.source);
  async function press(name: string | RegExp) {
    await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    await buttonNamed(page, name).dispatchEvent('click');
  }
  const look = async (screen: string) => found.push(...(await inspect(player, screen)));

  /** Presses buttons until a screen is open, looks at each of its tabs, and closes it. */
  async function visit(screen: string, ...names: (string | RegExp)[]) {
    for (const name of names) await press(name);
    await page.locator(`main[data-screen="${screen}"]`).waitFor({ state: 'attached' });
    const tabs = screen === 'inventory' ? [] : await page.getByRole('tab').all();
    if (tabs.length === 0) await look(screen);
    for (const [index, tab] of tabs.entries()) {
      await tab.dispatchEvent('click');
      await look(`${screen}-${index}`);
    }
    await page.keyboard.press('Escape');
  }
  return { player, page, found, press, look, visit };
}

test('before play, every screen fits every size, passes axe, and lets a pad reach all of it', async () => {
  const { page, found, press, look, visit } = await openGame('');
  await buttonNamed(page, 'Play').waitFor();
  await look('title');
  await visit('new-world', 'New world');
  await visit('join', 'Join a friend');
  await visit('worlds', 'Saved worlds');
  await visit('settings', 'Settings');
  await press('Settings');
  await page.getByRole('tab', { name: 'Controls' }).dispatchEvent('click');
  await visit('pad-setup', /^Set up a gamepad/);
  expect(found).toEqual([]);
});

test('in play, every screen fits every size, passes axe, and lets a pad reach all of it', async () => {
  const { player, page, found, press, look, visit } = await openGame('&world=tour&host');
  await player.waitUntilPlayable();
  const { invite } = await player.waitFor((status) => status.invite);
  await harness.play(invite, { prepare: skipDrawing });
  for (const line of ['give spear 1', 'give hammer 1', 'give wood 30', 'give stone 9', 'tame raptor'])
    await player.run(line);
  await buttonNamed(page, 'Together').waitFor();
  await look('hud');
  await visit('wheel', 'Quick menu');
  await visit('inventory', 'Inventory');
  await visit('map', 'Map');
  for (const screen of ['Journal', 'Tames', 'Together']) {
    await press('Quick menu');
    await page.getByRole('dialog').getByRole('button', { name: screen }).dispatchEvent('click');
    await visit(screen.toLowerCase());
  }
  for (const [screen, key] of Object.entries({
    friends: 'KeyO',
    chat: 'Enter',
    invite: 'KeyF',
    pause: 'Escape',
  })) {
    await page.keyboard.press(key);
    await visit(screen);
  }
  await press('Pause');
  await visit('this-world', 'This world');
  await visit('world-settings', 'World settings');
  await press('Resume');
  await press(/^Slot 2:/);
  await buttonNamed(page, 'Rotate').waitFor();
  await look('hud-building');
  await page.keyboard.press('KeyB');
  await visit('build');
  expect(found).toEqual([]);
});

test('in the editor, every screen fits every size, passes axe, and lets a pad reach all of it', async () => {
  const { player, page, found, press, look, visit } = await openGame('&world=editing');
  await player.waitUntilPlayable();
  await press('Pause');
  await press('Make a space');
  await page.locator('html.editing').waitFor();
  await player.run('look 0 -30');
  await look('hud-editor');
  await page.keyboard.press('Tab');
  await visit('editor');
  for (const tool of ['Portal', 'Surface']) {
    await page.keyboard.press('Tab');
    await press(tool);
    await press('Close');
    await padOf(page).tap(PAD.rt);
    await visit(tool.toLowerCase());
  }
  expect(found).toEqual([]);
});

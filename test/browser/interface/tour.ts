import type { Page } from 'playwright-core';
import { buttonNamed } from './hands.ts';

/** Opens every screen in turn, and gathers what `inspect` finds wrong with each. */
export async function tour(page: Page, inspect: (screen: string) => Promise<string[]>) {
  const found = [];
  const press = (name, role = 'button') => page.getByRole(role, { name, exact: true }).dispatchEvent('click');
  async function visit(screen) {
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.cancel();
    });
    found.push(...(await inspect(screen)).map((fault) => `${screen}: ${fault}`));
  }
  await visit('title');
  for (const form of ['New world', 'Saved worlds']) {
    await press(form);
    await visit(form);
    await press('Close');
  }
  await press('Settings');
  for (const tab of ['Game', 'Sound', 'Controls', 'Buttons']) {
    await press(tab, 'tab');
    await visit(tab);
  }
  await press('Close');
  await press('Play');
  await visit('hud');
  await press('Inventory');
  await visit('inventory');
  await press('Close');
  await page.evaluate('game.view.container = game.chest');
  await page.getByText('Chest').waitFor({ state: 'attached' });
  await visit('chest');
  await press('Close');
  await page.evaluate('game.view.building = { pieces: game.pieces, chosen: 0 }');
  await buttonNamed(page, 'Rotate').waitFor();
  await visit('hud');
  await buttonNamed(page, /^Thatch wall/).dispatchEvent('click');
  await visit('build');
  await press('Close');
  await press('Map');
  await visit('map');
  await press('Add pin');
  await visit('pin');
  await press('Place pin');
  await press('Close');
  await press('Pause');
  await visit('pause');
  await press('Invite friends');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await visit('invite');
  await page.evaluate(`game.view.death = { killer: 'Raptor', leavesGrave: true }`);
  await buttonNamed(page, 'Respawn').waitFor();
  await visit('death');
  await page.evaluate(`game.ui.showFailure({ cause: 'The worker crashed.', retry() {} })`);
  await visit('failure');
  return found;
}

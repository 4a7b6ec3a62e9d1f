import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import type { Player } from '../harness/player.ts';
import { DEVICES, type Hands } from './devices.ts';
import { buttonNamed, skipDrawing } from './hands.ts';

// The real game, from its title screen and back, on one device at a time.

const harness = useHarness();
const TITLE = '/?debug&quality=minimal&creatures=0';
const PICK_UP_FROM_METRES = 1.2;

async function walkAndTurn(player: Player, hands: Hands) {
  const { player: start } = await player.status();
  await hands.walk();
  await player.waitFor(({ player: now }) => Math.hypot(now.x - start.x, now.z - start.z) > 1);
  await hands.letGo();
  await hands.turnRight();
  await player.waitFor(({ player: now }) => Math.sin(((now.yaw - start.yaw) * Math.PI) / 180) < -0.2);
  await hands.letGo();
}

/** The console only saves the walk to the branch. */
async function gather(player: Player, hands: Hands) {
  const { pickups } = await player.waitFor((status) => status.pickups.some(({ item }) => item === 'wood'));
  const { x, z } = pickups.find(({ item }) => item === 'wood');
  await player.run(`teleport ${x} ${z + PICK_UP_FROM_METRES}`);
  await player.run('look 0 -35');
  await player.page.getByText('Pick up Wood').waitFor();
  await hands.interact();
  await player.waitFor(({ player: now }) => now.inventory.wood > 0);
}

async function craftAndBuild(player: Player, hands: Hands) {
  const choose = (name: string | RegExp) => hands.choose(buttonNamed(player.page, name));
  for (const item of ['wood', 'stone', 'fibre']) await player.run(`give ${item} 30`);
  await hands.openPack();
  await choose(/^Hammer/);
  await choose('Craft Hammer');
  await player.waitFor(({ player: now }) => now.inventory.hammer === 1);
  await choose('Close');
  const slots = await player.page
    .locator('.hotbar .slot')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  await hands.takeSlot(slots.findIndex((label) => label.includes('Hammer')));
  await player.page.locator('.prompt:not(.refused)', { hasText: 'Build' }).waitFor();
  await hands.use();
  await player.waitFor(({ pieces }) => pieces.length === 1);
}

test.each(Object.entries(DEVICES))(
  '%s alone makes a world, gathers, crafts, builds, changes a setting and quits',
  async (_, { device, prepare, handsOn }) => {
    const player = await harness.open(TITLE, {
      device,
      prepare: (tab) => Promise.all([skipDrawing(tab), prepare?.(tab)]),
    });
    const { page } = player;
    const hands = await handsOn(page);
    const choose = (name: string) => hands.choose(buttonNamed(page, name));
    await choose('New world');
    await choose('Create world');
    await player.waitUntilPlayable();
    await hands.settleIn?.();
    await gather(player, hands);
    await craftAndBuild(player, hands);
    await walkAndTurn(player, hands);

    await hands.pause();
    await choose('Settings');
    await hands.choose(page.getByRole('switch', { name: 'Reduced motion' }));
    await page.locator('html.reduced-motion').waitFor();
    await choose('Close');
    // The page may be gone before the device has let go.
    await Promise.all([page.waitForEvent('load'), choose('Save and quit').catch(() => {})]);
    await page.getByText(/Return to World \d, day 1/).waitFor();
    expect(await page.locator('html.reduced-motion').count()).toBe(1);
  },
);

import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import type { Player } from '../harness/player.ts';
import { buttonNamed, fingersOn, PAD, PHONE, padOf, plugInPad } from './hands.ts';

// The real game, from its title screen, on one device at a time.

const harness = useHarness();
const TITLE = '/?debug&quality=minimal&creatures=0';
const PICK_UP_FROM_METRES = 1.2;

type Step = () => Promise<unknown>;
type Device = Record<
  'play' | 'walk' | 'turnRight' | 'letGo' | 'jump' | 'switchView' | 'interact' | 'craftSpear',
  Step
>;

/** The console only saves the walk to the branch, and the search for the rest of the spear. */
async function standByWood(player: Player) {
  const { pickups } = await player.waitFor((status) => status.pickups.some(({ item }) => item === 'wood'));
  const { x, z } = pickups.find(({ item }) => item === 'wood');
  await player.run(`teleport ${x} ${z + PICK_UP_FROM_METRES}`);
  await player.run('look 0 -40');
  await player.page.getByText('Pick up Wood').waitFor();
}

async function expectPlayable(player: Player, device: Device) {
  await buttonNamed(player.page, 'Play').waitFor();
  await device.play();
  await player.waitUntilPlayable();
  const { player: start } = await player.waitFor(({ screen }) => screen === null);

  // Slow frames may miss the top of one jump.
  await expect
    .poll(async () => {
      await device.jump();
      return (await player.status()).player.y - start.y;
    })
    .toBeGreaterThan(0.2);

  await device.walk();
  await player.waitFor(({ player: now }) => Math.hypot(now.x - start.x, now.z - start.z) > 1);
  await device.letGo();
  await device.turnRight();
  await player.waitFor(({ player: now }) => Math.sin(((now.yaw - start.yaw) * Math.PI) / 180) < -0.2);
  await device.letGo();
  await device.switchView();
  await player.waitFor(({ player: now }) => now.firstPerson !== start.firstPerson);

  await standByWood(player);
  await device.interact();
  await player.waitFor(({ player: now }) => now.inventory.wood > 0);
  await player.run('give wood 1');
  await player.run('give stone 1');
  await device.craftSpear();
  await player.waitFor(({ player: now, screen }) => now.inventory.spear === 1 && screen === null);
}

test('a gamepad alone starts, moves, gathers and crafts', async () => {
  const player = await harness.open(TITLE, { prepare: plugInPad });
  const pad = padOf(player.page);
  await expectPlayable(player, {
    play: () => pad.tap(PAD.a),
    walk: () => pad.tilt([0, -1, 0, 0]),
    turnRight: () => pad.tilt([0, 0, 0.6, 0]),
    letGo: () => pad.tilt(),
    jump: () => pad.tap(PAD.a),
    switchView: () => pad.tap(PAD.rs),
    interact: () => pad.tap(PAD.x),
    craftSpear: () => pad.tap(PAD.y, PAD.a, PAD.b),
  });
});

test('a touch screen alone starts, moves, gathers and crafts', async () => {
  const player = await harness.open(TITLE, { device: PHONE });
  const fingers = await fingersOn(player.page);
  async function tap(...names: string[]) {
    for (const name of names) {
      await fingers.tap(buttonNamed(player.page, name));
    }
  }
  async function drag(x: number, y: number, toX: number, toY: number) {
    await fingers.put(1, x, y);
    await fingers.move(1, toX, toY);
  }
  await expectPlayable(player, {
    play: () => tap('Play'),
    walk: () => drag(120, 250, 120, 200),
    turnRight: () => drag(380, 130, 480, 130),
    letGo: () => fingers.lift(1),
    jump: () => tap('Jump'),
    switchView: () => tap('Switch view'),
    interact: () => tap('Interact'),
    craftSpear: () => tap('Inventory', 'Craft Spear', 'Close'),
  });
});

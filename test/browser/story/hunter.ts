import { vi } from 'vitest';
import { PATIENCE_MS } from '../harness/player.ts';

const DEGREES_PER_PIXEL = (0.0022 * 180) / Math.PI;
const AIM_DEGREES = 4;

export const metresBetween = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const wrap = (degrees) => degrees - 360 * Math.round(degrees / 360);
const bearing = (from, to) => (Math.atan2(from.x - to.x, from.z - to.z) * 180) / Math.PI;

/** Plays a page as a person at a keyboard and mouse does: it reads `status()` for eyes, and sends only input events. */
export function hunterAt(player) {
  const { page } = player;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
  let pointerX = 0;
  let pointerY = 0;

  /** Looks, then acts, again and again until `act` says that it is done. */
  function keepOn(act) {
    return vi.waitUntil(async () => act(await player.status()), { timeout: PATIENCE_MS, interval: 20 });
  }

  async function takePointer() {
    await page.bringToFront();
    const { width, height } = page.viewportSize();
    await keepOn(async ({ screen }) => {
      if (screen === 'pause') await button('Resume').click();
      if (screen !== null) return false;
      if (await isLocked()) return true;
      [pointerX, pointerY] = [width / 2, height / 3];
      await page.mouse.click(pointerX, pointerY);
      return false;
    });
  }

  async function face(status, target) {
    const turn = wrap(bearing(status.player, target) - status.player.yaw);
    if (Math.abs(turn) < AIM_DEGREES) return;
    pointerX -= Math.round(turn / DEGREES_PER_PIXEL);
    await page.mouse.move(pointerX, pointerY);
    await player.waitFor((next) => next.player.yaw !== status.player.yaw);
  }

  async function hold(keys, isDown) {
    for (const key of keys) await page.keyboard[isDown ? 'down' : 'up'](key);
  }

  /** Heads for a target that may move, until `isDone`. It stops `metres` short, and jumps when it is stuck. */
  async function pursue({ target, metres, isDone, keys = ['KeyW'], whenNear = async () => {} }) {
    let progress = null;
    await keepOn(async (status) => {
      const isNear = () => metresBetween(status.player, target(status)) < metres;
      if (isDone ? isDone(status) : isNear()) return true;
      await face(status, target(status));
      await hold(keys, !isNear());
      if (isNear()) await whenNear();
      if (isNear() || !progress || metresBetween(status.player, progress.player) > 0.5) progress = status;
      await hold(['Space', 'KeyD'], status.tick - progress.tick > 30);
      return false;
    });
    await hold([...keys, 'Space', 'KeyD'], false);
  }

  const click = async () => {
    await page.mouse.down();
    await page.mouse.up();
  };

  return {
    ...player,
    button,
    keepOn,
    takePointer,
    pursue,
    click,
    face: async (target) => face(await player.status(), target),
    async gather(item, count) {
      await pursue({
        target: ({ pickups }) => pickups.find((pickup) => pickup.item === item),
        metres: 1.8,
        whenNear: () => page.keyboard.press('KeyE'),
        isDone: (status) => status.player.inventory[item] >= count,
      });
    },
    async craft(title, whileOpen = async () => {}) {
      await page.keyboard.press('Tab');
      await button('Crafting').dispatchEvent('click');
      await button(`${title}, ready`).click();
      await button(`Craft ${title}`).click();
      await player.waitFor((status) => status.player.inventory[title.toLowerCase()] > 0);
      await whileOpen();
      // The pointer goes back to where it was, or the next turn would also look up or down.
      await page.mouse.move(pointerX, pointerY);
      await page.keyboard.press('Tab');
      await takePointer();
    },
    async takeInHand(item) {
      for (let slot = 1; slot <= 6; slot++) {
        const before = await player.status();
        if (before.player.held === item) return;
        await page.keyboard.press(`Digit${slot}`);
        await player.waitFor((status) => status.player.slot === slot - 1);
      }
    },
    /** Chases a creature and strikes at it until `isDone` holds for it. */
    async attack(id, metres, isDone) {
      const quarry = ({ creatures }) => creatures.near.find((creature) => creature.id === id);
      await pursue({
        target: quarry,
        metres,
        keys: ['KeyW', 'ShiftLeft'],
        whenNear: click,
        isDone: (status) => isDone(quarry(status)),
      });
      return quarry(await player.status());
    },
  };
}

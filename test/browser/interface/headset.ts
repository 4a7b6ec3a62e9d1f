import type { Locator, Page } from 'playwright-core';

type Side = 'left' | 'right';
/** Where client/vr/panel.ts hangs a screen, in metres from the head. */
const PANEL = { distance: 1.6, size: 2, drop: 0.2 };

/** Emulates a Quest 3, both eyes side by side. */
export async function plugInHeadset(page: Page) {
  await page.addInitScript({ path: 'node_modules/iwer/build/iwer.min.js' });
  await page.addInitScript(() => {
    const headset = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
    headset.installRuntime({ forceInstall: true });
    const nextFrame = () =>
      new Promise((resolve) => (headset.activeSession ?? window).requestAnimationFrame(resolve));
    const afterFrames = () =>
      Promise.race([
        nextFrame().then(nextFrame),
        new Promise((resolve) => headset.activeSession?.addEventListener('end', resolve)),
      ]);
    Object.assign(window, { headset, afterFrames });
  });
}

/** Each change resolves once the game has seen it. */
export function headsetOf(page: Page) {
  const change = (code: string) => page.evaluate(`${code}; afterFrames().then(() => {})`);
  const hold = (side: Side, button: string, value = 1) =>
    change(`headset.controllers.${side}.updateButtonValue('${button}', ${value})`);
  async function tap(side: Side, button: string) {
    await hold(side, button);
    await hold(side, button, 0);
  }
  /** Radians, to the left and upwards. */
  function turn(part: string, yaw: number, pitch: number) {
    const [sinYaw, cosYaw, sinPitch, cosPitch] = [yaw, pitch].flatMap((angle) => [
      Math.sin(angle / 2),
      Math.cos(angle / 2),
    ]);
    return change(
      `${part}.quaternion.set(${[cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch].join()})`,
    );
  }
  const point = (yaw: number, pitch: number) => turn('headset.controllers.right', yaw, pitch);

  async function pointAt(target: Locator) {
    const { x, y, width, height } = await target.boundingBox();
    const window = page.viewportSize();
    const metres = PANEL.size / Math.max(window.width, window.height);
    const hand = await page.evaluate<number[]>(
      `['x', 'y', 'z'].map((axis) => headset.controllers.right.position[axis] - headset.position[axis])`,
    );
    const right = (x + width / 2 - window.width / 2) * metres - hand[0];
    const up = (window.height / 2 - y - height / 2) * metres - PANEL.drop - hand[1];
    const ahead = PANEL.distance + hand[2];
    await point(Math.atan2(-right, ahead), Math.atan2(up, Math.hypot(right, ahead)));
  }

  return {
    change,
    hold,
    tap,
    point,
    look: (yaw: number, pitch: number) => turn('headset', yaw, pitch),
    tilt: (side: Side, x = 0, y = 0) =>
      change(`headset.controllers.${side}.updateAxes('thumbstick', ${x}, ${y})`),
    pointAt,
    /** For a head that faces straight ahead. */
    async click(target: Locator) {
      await pointAt(target);
      await tap('right', 'trigger');
    },
  };
}

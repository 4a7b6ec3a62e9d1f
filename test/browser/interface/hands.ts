import type { Locator, Page } from 'playwright-core';

export const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  rb: 5,
  lt: 6,
  rt: 7,
  start: 9,
  rs: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Plugs in a standard pad. `holdPad` sets it, and resolves once the game has read it. */
export function plugInPad(page: Page) {
  return page.addInitScript(() => {
    const pad = { id: 'Test pad', index: 1, connected: true, mapping: 'standard', axes: [], buttons: [] };
    let onRead;
    const holdPad = (pressed = [], axes = [0, 0, 0, 0]) => {
      pad.axes = axes;
      pad.buttons = Array.from({ length: 17 }, (_, index) => ({
        pressed: pressed.includes(index),
        value: Number(pressed.includes(index)),
      }));
      return new Promise((resolve) => (onRead = resolve));
    };
    const tapPad = (button) => holdPad([button]).then(() => holdPad());
    const rumbles = [];
    Object.assign(pad, { vibrationActuator: { playEffect: async (...effect) => rumbles.push(effect) } });
    void holdPad();
    Object.assign(window, { holdPad, tapPad, rumbles });
    navigator.getGamepads = () => {
      onRead();
      return [null, pad];
    };
  });
}

export function padOf(page: Page) {
  return {
    async tap(...buttons: number[]) {
      for (const button of buttons) await page.evaluate(`tapPad(${button})`);
    },
    tilt: (axes = [0, 0, 0, 0]) => page.evaluate(`holdPad([], ${JSON.stringify(axes)})`),
  };
}

/** Drawing is most of what a page costs, and a test of controls or screens does not look at it. */
export function skipDrawing(page: Page) {
  return page.addInitScript(() => {
    for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'])
      WebGL2RenderingContext.prototype[name] = () => {};
  });
}

/** Real fingers, any number at once. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = {
    put: (id: number, x: number, y: number) => send('touchStart', [...down.set(id, { id, x, y }).values()]),
    move: (id: number, x: number, y: number) => send('touchMove', [...down.set(id, { id, x, y }).values()]),
    async lift(id: number) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    },
    async cancelAll() {
      await send('touchCancel', []);
      down.clear();
    },
    async tap(target: Locator) {
      await target.waitFor();
      const { x, y, width, height } = await target.boundingBox();
      await fingers.put(9, x + width / 2, y + height / 2);
      await fingers.lift(9);
    },
  };
  return fingers;
}

export function buttonNamed(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

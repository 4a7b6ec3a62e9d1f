import type { Locator, Page } from 'playwright-core';
import type { OpenOptions } from '../harness/harness.ts';
import { buttonNamed, fingersOn, PAD, PHONE, padOf, plugInPad } from './hands.ts';
import { headsetOf, plugInHeadset } from './headset.ts';

type Step = () => Promise<unknown>;

/** What a player does, with one device alone. */
export interface Hands
  extends Record<'walk' | 'turnRight' | 'letGo' | 'interact' | 'use' | 'openPack' | 'pause', Step> {
  choose(control: Locator): Promise<unknown>;
  /** From the first slot. */
  takeSlot(slot: number): Promise<unknown>;
  settleIn?: Step;
}

async function repeat(times: number, step: Step) {
  for (let done = 0; done < times; done++) await step();
}

async function keyboardAndMouse(page: Page): Promise<Hands> {
  const { keyboard, mouse } = page;
  async function takePointer() {
    if (!(await page.evaluate('document.pointerLockElement'))) await mouse.click(300, 150);
    await page.waitForFunction('document.pointerLockElement');
  }
  return {
    choose: (control) => control.click(),
    settleIn: takePointer,
    walk: () => keyboard.down('KeyW'),
    turnRight: () => mouse.move(1000, 150, { steps: 3 }),
    letGo: () => keyboard.up('KeyW'),
    interact: () => keyboard.press('KeyE'),
    use: () =>
      takePointer()
        .then(() => mouse.down())
        .then(() => mouse.up()),
    openPack: () => keyboard.press('Tab'),
    pause: () => keyboard.press('Escape'),
    takeSlot: (slot) => keyboard.press(`Digit${slot + 1}`),
  };
}

/** In the page: presses the d-pad towards a control, and tries another way whenever it comes back to one. */
async function steerTo(target: HTMLElement, pad) {
  const centreOf = (control) => {
    const { x, y, width, height } = (control.closest('.setting') ?? control).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const tried = new Map();
  for (let presses = 0; presses < 60 && document.activeElement !== target; presses++) {
    const from = document.activeElement;
    const [right, down] = centreOf(target).map((value, axis) => value - centreOf(from)[axis]);
    // Left and right would change a setting.
    const gains = from.closest('.setting') ? { down, up: -down } : { down, up: -down, right, left: -right };
    const ways = Object.keys(gains).toSorted((a, b) => gains[b] - gains[a]);
    tried.set(from, (tried.get(from) ?? -1) + 1);
    await window.tapPad(pad[ways[tried.get(from) % ways.length]]);
  }
  if (document.activeElement !== target) throw new Error(`The d-pad never came to ${target.outerHTML}`);
}

async function gamepad(page: Page): Promise<Hands> {
  const pad = padOf(page);
  return {
    async choose(control) {
      await control.evaluate(steerTo, PAD);
      await pad.tap(PAD.a);
    },
    walk: () => pad.tilt([0, -1, 0, 0]),
    turnRight: () => pad.tilt([0, 0, 0.6, 0]),
    letGo: () => pad.tilt(),
    interact: () => pad.tap(PAD.x),
    use: () => pad.tap(PAD.rt),
    openPack: () => pad.tap(PAD.y),
    pause: () => pad.tap(PAD.start),
    takeSlot: (slot) => repeat(slot, () => pad.tap(PAD.rb)),
  };
}

async function touchScreen(page: Page): Promise<Hands> {
  const fingers = await fingersOn(page);
  const tap = (name: string | RegExp) => fingers.tap(buttonNamed(page, name));
  const drag = (x, y, toX, toY) => fingers.put(1, x, y).then(() => fingers.move(1, toX, toY));
  return {
    choose: (control) => control.tap(),
    walk: () => drag(120, 250, 120, 200),
    turnRight: () => drag(340, 130, 440, 130),
    letGo: () => fingers.lift(1),
    interact: () => tap('Interact'),
    use: () => tap('Attack or use'),
    openPack: () => tap('Inventory'),
    pause: () => tap('Pause'),
    takeSlot: (slot) => tap(new RegExp(`^Slot ${slot + 1}:`)),
  };
}

/** Until VR begins, the headset's browser turns the same controller into a pointer on the flat page. */
async function headset(page: Page): Promise<Hands> {
  const vr = headsetOf(page);
  const isWorn = () => page.locator('html.in-headset').count();
  async function choose(control: Locator) {
    if (!(await isWorn())) return control.click();
    await control.scrollIntoViewIfNeeded();
    await vr.click(control);
    // The hand comes back to rest, pointing at the ground ahead.
    return vr.point(0, -0.6);
  }
  return {
    choose,
    async settleIn() {
      await choose(buttonNamed(page, 'Enter VR'));
      await page.locator('html.in-headset').waitFor();
      await vr.point(0, -0.6);
    },
    walk: () => vr.tilt('left', 0, -1),
    turnRight: () => vr.tilt('right', 1, 0),
    letGo: () => vr.tilt('left').then(() => vr.tilt('right')),
    interact: () => vr.tap('right', 'squeeze'),
    use: () => vr.tap('right', 'trigger'),
    openPack: () => vr.tap('left', 'y-button'),
    pause: () => vr.tap('left', 'x-button').then(() => choose(buttonNamed(page, 'Pause'))),
    takeSlot: (slot) => repeat(slot, () => vr.tap('left', 'squeeze')),
  };
}

export const DEVICES: Record<string, OpenOptions & { handsOn(page: Page): Promise<Hands> }> = {
  'a keyboard and mouse': { handsOn: keyboardAndMouse },
  'a gamepad': { handsOn: gamepad, prepare: plugInPad },
  'a touch screen': { handsOn: touchScreen, device: PHONE },
  'a headset': { handsOn: headset, prepare: plugInHeadset },
};

import { describe, expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { buttonNamed, fingersOn, PHONE } from './hands.ts';
import { buildStandInSite } from './stand-in-site.ts';

const harness = useHarness(buildStandInSite);

async function play(options = {}) {
  const { page } = await harness.open('/', options);
  await page.evaluate('game.play()');
  return { page, expectSoon: (expression) => expect.poll(() => page.evaluate(expression)) };
}

const LOCKED = 'document.pointerLockElement !== null';

describe('keyboard and mouse', () => {
  test('keys go by position, show their own letters, and are let go when the window is left', async () => {
    const { page, expectSoon } = await play();
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW', key: 'z' })));
    await expectSoon('game.controls.moveY').toBe(1);
    const moveKeys = page.locator('.first-hints .for-keyboard:not(.minor) .chip');
    expect(await moveKeys.evaluateAll((chips) => chips.map((chip) => chip.dataset.label).join(''))).toBe(
      'ZASD',
    );
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expectSoon('game.controls.moveY').toBe(0);
  });

  test('the pointer is taken by a click, lent to the inventory, and pauses the game when lost', async () => {
    const { page, expectSoon } = await play();
    await page.mouse.click(320, 150);
    await expectSoon(LOCKED).toBe(true);
    await page.mouse.move(420, 150);
    await expectSoon('game.controls.yaw').toBeLessThan(0);
    await page.mouse.click(420, 150);
    await expectSoon('game.log').toEqual(['use']);

    for (const closingKey of ['Tab', 'Escape']) {
      await page.keyboard.press('Tab');
      await expectSoon(`[game.ui.screen, ${LOCKED}]`).toEqual(['inventory', false]);
      await page.keyboard.press(closingKey);
      await expectSoon(`[game.ui.screen, ${LOCKED}]`).toEqual([null, true]);
    }
    // The pack opens and closes before the browser has reported the release.
    await page.evaluate(async () => {
      const reported = new Promise((resolve) => document.addEventListener('pointerlockchange', resolve));
      for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Tab', bubbles: true }));
      await reported;
    });
    await expectSoon(`[game.ui.screen, ${LOCKED}]`).toEqual([null, true]);
    await page.evaluate('document.exitPointerLock()');
    await expectSoon('game.ui.screen').toBe('pause');
    await buttonNamed(page, 'Resume').click();
    await expectSoon(`[game.ui.screen, ${LOCKED}]`).toEqual([null, true]);
  });

  test.each([
    ['rejects', `() => Promise.reject(new DOMException('Too soon', 'SecurityError'))`],
    ['returns nothing', `() => void document.dispatchEvent(new Event('pointerlockerror'))`],
  ])('while the lock %s, dragging looks and clicks attack; then it recovers', async (_, refusal) => {
    const { page, expectSoon } = await play();
    await page.evaluate(`void (picture.requestPointerLock = ${refusal})`);
    await page.mouse.click(320, 150);
    await page.mouse.down();
    await page.mouse.move(220, 150);
    await page.mouse.up();
    await expectSoon('game.controls.yaw').toBeGreaterThan(0);
    await expectSoon('game.log').toEqual(['use']);
    expect(await page.getByText('Click to look around').isVisible()).toBe(true);
    await page.evaluate('delete picture.requestPointerLock');
    await page.mouse.click(220, 150);
    await page.getByText('Click to look around').waitFor({ state: 'hidden' });
  });

  test('a rebound key shows its conflict, and works after a reload', async () => {
    const { page } = await harness.open('/');
    await buttonNamed(page, 'Settings').click();
    await page.getByRole('tab', { name: 'Buttons' }).click();
    await buttonNamed(page, /^Jump, Keyboard/).click();
    await page.keyboard.press('KeyC');
    await buttonNamed(page, 'Crouch, Keyboard and mouse: C Shared with Jump').waitFor();
    await buttonNamed(page, /^Crouch, Keyboard/).click();
    await page.mouse.down();
    await page.mouse.up();
    await buttonNamed(page, /^Crouch, Keyboard and mouse: Left click/).waitFor();
    await page.reload();
    await buttonNamed(page, 'Play').click();
    await page.keyboard.press('Space');
    await page.keyboard.press('KeyC');
    await page.keyboard.press('Digit2');
    await expect.poll(() => page.evaluate('game.log')).toEqual(['jump', 'slot2']);
  });
});

describe('touch', () => {
  test('one thumb runs, one looks and a third finger taps a slot, until the system cancels them', async () => {
    const { page, expectSoon } = await play({ device: PHONE });
    const fingers = await fingersOn(page);
    await fingers.put(1, 120, 240);
    await fingers.move(1, 120, 150);
    await fingers.put(2, 400, 120);
    await fingers.move(2, 460, 120);
    await fingers.tap(buttonNamed(page, /^Slot 2/));
    await expectSoon('game.log').toEqual(['slot2']);
    expect(await page.evaluate('game.controls')).toMatchObject({
      moveY: 1,
      sprinting: true,
      yaw: expect.closeTo(-0.33),
    });
    expect(await page.evaluate('visualViewport.scale')).toBe(1);
    await fingers.cancelAll();
    await expectSoon('game.controls').toMatchObject({ moveY: 0, sprinting: false });
  });

  test('the left-handed stick is on the right, and turning the phone lets go of it', async () => {
    const { page, expectSoon } = await play({ device: PHONE });
    await page.evaluate('game.settings.change({ leftHanded: true })');
    const fingers = await fingersOn(page);
    await fingers.put(1, 500, 200);
    await fingers.move(1, 550, 200);
    await expectSoon('game.controls.moveX').toBe(1);
    expect((await buttonNamed(page, 'Jump').boundingBox()).x).toBeLessThan(100);
    await page.setViewportSize({ width: 360, height: 640 });
    await expectSoon('game.controls.moveX').toBe(0);
  });

  test("Safari's pinch is cancelled in play and on screens", async () => {
    const { page } = await play({ device: PHONE });
    const pinch = () =>
      page.evaluate(() => document.dispatchEvent(new Event('gesturestart', { cancelable: true })));
    expect(await pinch()).toBe(false);
    await buttonNamed(page, 'Pause').tap();
    expect(await pinch()).toBe(false);
  });
});

import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { buttonNamed, fingersOn, PAD, PHONE, padOf, plugInPad } from './hands.ts';
import { buildStandInSite } from './stand-in-site.ts';

const harness = useHarness(buildStandInSite);

async function play(options = {}) {
  const { page } = await harness.open('/', options);
  await page.evaluate('game.play()');
  return { page, expectSoon: (expression) => expect.poll(() => page.evaluate(expression)) };
}

test('a mouse drags the map, and a pin lands under the crosshair and comes off again', async () => {
  const { page, expectSoon } = await play();
  await page.keyboard.press('KeyM');
  await expectSoon(
    `document.querySelector('.map-surface canvas').getContext('2d').getImageData(200, 100, 1, 1).data[3]`,
  ).toBe(255);
  const { height } = await page.locator('.map-surface').boundingBox();
  await page.mouse.move(300, 150);
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await page.mouse.up();
  await buttonNamed(page, 'Add pin').click();
  await page.keyboard.type('Big map\n');
  const metresPerPixel = 1000 / height;
  const pin = {
    kind: 'pin',
    label: 'Big map',
    x: expect.closeTo(100 * metresPerPixel, 0),
    z: expect.closeTo(-50 * metresPerPixel, 0),
  };
  expect(await page.evaluate('game.view.map.markers')).toEqual([pin]);
  await buttonNamed(page, 'Remove pin').click();
  expect(await page.evaluate('game.view.map.markers')).toEqual([]);
});

test('a pinch zooms the map and not the page', async () => {
  const { page } = await play({ device: PHONE });
  const fingers = await fingersOn(page);
  await fingers.tap(buttonNamed(page, 'Map'));
  await page.getByText('200 m', { exact: true }).waitFor();
  await fingers.put(1, 300, 180);
  await fingers.put(2, 350, 180);
  await fingers.move(2, 420, 180);
  await page.getByText('100 m', { exact: true }).waitFor();
  expect(await page.evaluate('visualViewport.scale')).toBe(1);
});

test('a pad pans the map and pins it, then picks a piece and turns it', async () => {
  const { page, expectSoon } = await play({ prepare: plugInPad });
  const pad = padOf(page);
  await pad.tap(PAD.down);
  await pad.tilt([1, 0, 0, 0]);
  await expectSoon(`document.querySelector('.map-place').textContent`).toMatch(/m away/);
  await pad.tilt();
  await pad.tap(PAD.a, PAD.a, PAD.b);
  const [pin] = await page.evaluate('game.view.map.markers');
  expect([Math.sign(pin.x), pin.z]).toEqual([1, 0]);

  await pad.tap(PAD.lt);
  expect(await page.evaluate('game.ui.screen')).toBeNull();
  await page.evaluate('game.view.building = { pieces: game.pieces, chosen: 0 }');
  await pad.tap(PAD.lt, PAD.rb, PAD.right, PAD.a, PAD.right);
  await buttonNamed(page, /^Stone roof/).waitFor();
  await expectSoon('game.log').toEqual(['rotate']);
});

test("a chest's slots follow the pack's, and either side can close it", async () => {
  const { page, expectSoon } = await play();
  await page.evaluate('game.view.container = game.chest');
  await buttonNamed(page, 'Slot 31: Spear').dragTo(buttonNamed(page, 'Slot 3: empty'));
  expect(await page.evaluate('game.log')).toEqual(['move 30 2']);
  await page.evaluate('game.view.container = null');
  await expectSoon('game.ui.screen').toBeNull();
  await page.evaluate('game.view.container = game.chest');
  await buttonNamed(page, 'Close').click();
  expect(await page.evaluate('game.view.container')).toBeNull();
});

test('a pack that is opened just after a chest was closed stays open', async () => {
  const { page, expectSoon } = await play();
  await page.evaluate('game.view.container = game.chest');
  await expectSoon('game.ui.screen').toBe('inventory');
  const screen = await page.evaluate(async () => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: 'KeyI', key: 'i', bubbles: true }));
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    return Reflect.get(window, 'game').ui.screen;
  });
  expect([screen, await page.evaluate('game.view.container')]).toEqual(['inventory', null]);
});

test("a new world takes a seed, and never a saved world's name", async () => {
  const { page } = await harness.open('/');
  await buttonNamed(page, 'New world').click();
  await page.getByLabel('Name').fill(' Home');
  await page.keyboard.press('Enter');
  await page.getByText('already have a world').waitFor();
  expect(await page.evaluate('game.choice')).toBeNull();
  await page.getByLabel('Name').fill('');
  await buttonNamed(page, /^Island/).click();
  await page.getByLabel('Seed').fill('77');
  await buttonNamed(page, 'Create world').click();
  expect(await page.evaluate('game.choice')).toMatchObject({ world: 'World 4', islandSeed: 77 });
});

test.each([
  [['Play'], 'Home'],
  [['Saved worlds', /^World 3/], 'World 3'],
])('pressing %s opens %s', async (presses, world) => {
  const { page } = await harness.open('/');
  for (const name of presses) await buttonNamed(page, name).click();
  expect(await page.evaluate('game.choice')).toEqual({ world });
});

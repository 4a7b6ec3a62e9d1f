import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';

const harness = useHarness();
const WORLD = '?world=test&creatures=0&quality=minimal&debug';

async function expectFailure({ page }, cause) {
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  expect(await page.locator('body').innerText()).toMatch(cause);
}

test('without WebGL 2 the page says so', async () => {
  harness.allowFaults(/WebGL/);
  const prepare = (page) =>
    page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
  await expectFailure(await harness.open('', { prepare }), /WebGL 2/);
});

test.each([
  ['the space', /space\.json$/, /Could not download .*space\.json: the server answered 404/],
  ['a land tile', /land\/0\./, /Could not download .*land.*404/],
  ['the picture’s code', /assets\/play-.*\.js$/, /code could not be downloaded/],
  ['the simulation’s code', /authority\.worker/, /simulation stopped. Its code could not be downloaded/],
])('when %s cannot be downloaded the page names it, and Retry recovers', async (what, address, cause) => {
  harness.allowFaults(/404|Could not download|Failed to fetch/);
  const prepare = (page) => page.context().route(address, (route) => route.fulfill({ status: 404 }));
  const player = await harness.open(WORLD, { prepare });
  await expectFailure(player, cause);
  await player.screenshot(`failure-${what.replaceAll(/\W+/g, '-')}`);

  await player.page.context().unrouteAll();
  await player.page.getByRole('button', { name: 'Retry' }).click();
  await player.waitUntilPlayable();
});

test('a crashed simulation shows its cause, and Retry carries on from the save', async () => {
  harness.allowFaults(/Out of cheese/);
  const player = await harness.play(WORLD);
  await player.run('give wood 4');
  const worker = player.page.workers().find((candidate) => candidate.url().includes('authority'));
  await worker.evaluate(() => {
    performance.now = () => {
      throw new Error('Out of cheese');
    };
  });
  await expectFailure(player, /simulation stopped. Out of cheese/);

  await Promise.all([
    player.page.waitForEvent('load'),
    player.page.getByRole('button', { name: 'Retry' }).click(),
  ]);
  await player.waitUntilPlayable();
  expect((await player.status()).player.inventory).toEqual({ wood: 4 });
});

test('a world that is opened again in another tab stops in the first, and loses nothing', async () => {
  const first = await harness.play(WORLD);
  await first.run('give stone 2');
  const second = await harness.play(WORLD, { sameProfileAs: first });
  await expectFailure(first, /opened in another tab/);
  expect((await second.status()).player.inventory).toEqual({ stone: 2 });
});

test.each([
  ['?creatures=many&world=a', /"creatures" in the address must be a number/],
  ['?world=a#at=moon', /no spawn point named "moon". It has: start/],
  ['?space=index.html', /index.html is not a valid space/],
  ['#join=ABCDEFGH23', /invite|code|host/i],
])('the address %s is refused with the cause', async (address, cause) => {
  await expectFailure(await harness.open(address), cause);
});

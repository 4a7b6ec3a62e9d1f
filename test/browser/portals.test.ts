import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { hunterAt } from './story/hunter.ts';

const harness = useHarness();
const isIn = (name) => (status) => status.space.endsWith(`/${name}/space.json`) && status.screen === null;

test('a portal leads to another space with no page load, a friend follows, and Back leads home', async () => {
  const host = hunterAt(await harness.play('?world=portals&space=spaces/hub/space.json&host'));
  const guest = await harness.play((await host.status()).invite);
  await host.run('give spear 1');
  await host.run('teleport 5.4 -3.4');
  await host.run('look -35 0');
  await host.screenshot('portal-hub');
  await host.page.keyboard.down('KeyW');
  const arrived = await host.waitFor(isIn('course'));
  await host.page.keyboard.up('KeyW');
  await host.page.getByText('Sprint and jump to the top').waitFor();
  expect(arrived).toMatchObject({ others: [], player: { inventory: { spear: 1 } } });
  expect(new URL(host.page.url()).searchParams.get('space')).toBe('spaces/course/space.json');

  await guest.page.keyboard.press('Escape');
  await guest.page.getByRole('button', { name: 'Follow Hunter 1 to The Spiral' }).click();
  await guest.waitFor((status) => isIn('course')(status) && status.others.length === 1);
  await guest.page.close();

  await host.page.goBack();
  const back = await host.waitFor(isIn('hub'));
  expect(back.player).toMatchObject({ yaw: expect.closeTo(145, 0), inventory: { spear: 1 } });
  expect(await host.page.evaluate(() => performance.getEntriesByName('playable').length)).toBe(1);
});

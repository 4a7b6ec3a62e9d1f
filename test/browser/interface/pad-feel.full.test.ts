import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import { PAD, padOf, plugInPad, skipDrawing } from './hands.ts';

const harness = useHarness();
const bearing = (from, to) => (Math.atan2(from.x - to.x, from.z - to.z) * 180) / Math.PI;

async function meetGrazer() {
  const player = await harness.play('?world=pad&creatures=0', {
    prepare: (tab) => Promise.all([skipDrawing(tab), plugInPad(tab)]),
  });
  for (const line of ['god on', 'give spear 1', 'spawn triceratops 1']) await player.run(line);
  return player;
}

test('a blow that lands shakes the pad', async () => {
  const player = await meetGrazer();
  const rumbles = () => player.page.evaluate('rumbles');
  expect(await rumbles()).toEqual([]);
  async function strike() {
    const [beast] = (await player.status()).creatures.near;
    await player.run(`teleport ${beast.x} ${beast.z + 2}`);
    const { player: at, creatures } = await player.status();
    await player.run(`look ${bearing(at, creatures.near[0])} 0`);
    await padOf(player.page).tap(PAD.rt);
    return rumbles();
  }
  await expect.poll(strike, { timeout: 60_000 }).not.toEqual([]);
  const [[kind, { duration, strongMagnitude }]] = await rumbles();
  expect(kind).toBe('dual-rumble');
  expect(duration).toBeGreaterThan(50);
  expect(strongMagnitude).toBeGreaterThan(0);
  expect(strongMagnitude).toBeLessThanOrEqual(1);
});

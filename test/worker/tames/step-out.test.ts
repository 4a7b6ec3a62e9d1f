import { expect, test } from 'vitest';
import { groundDistance } from '#common/math/point.ts';
import { PLAIN_HEIGHT } from '../support/proving-ground.ts';
import { enterWilds } from './wilds.ts';

/** A tame that stays where it is, and what builds a foundation at some metres from there. */
async function buildingSite(species) {
  const scene = await enterWilds();
  const { bot, send, cheat, simulation } = scene;
  const tame = await scene.tame(species);
  await send({ kind: 'order', creature: tame.id, order: 'stay' });
  await cheat('give hammer 1', 'give wood 40', 'give fibre 40');
  const middle = { ...tame.place };
  async function found(east, south, height) {
    const [x, z] = [middle.x + east, middle.z + south];
    const count = bot.pieces().length;
    await cheat(`teleport ${x} ${z + 2.2}`);
    bot.build('thatch-foundation', { x, z, y: PLAIN_HEIGHT + height });
    await simulation.until(() => bot.pieces().length > count);
  }
  const metresOut = () => Math.max(Math.abs(tame.place.x - middle.x), Math.abs(tame.place.z - middle.z));
  return { ...scene, tame, found, metresOut };
}

test.each(['compsognathus', 'gallimimus'])(
  'a %s that is built around steps out, and follows',
  async (name) => {
    const { bot, tame, send, wait, found, metresOut } = await buildingSite(name);
    await found(0, 0, 1);
    await wait(1);
    expect(metresOut()).toBeGreaterThan(1.5);
    expect(metresOut()).toBeLessThan(5);
    await send({ kind: 'order', creature: tame.id, order: 'follow' });
    const start = { ...tame.place };
    bot.input.moveX = -1;
    await wait(8);
    expect(groundDistance(start, tame.place)).toBeGreaterThan(10);
  },
);

test('in the middle of a wide floor, it goes past every foundation', async () => {
  const { wait, found, metresOut } = await buildingSite('compsognathus');
  for (const south of [-3, 3, 0]) for (const east of [-3, 3, 0]) await found(east, south, 1);
  await wait(1);
  expect(metresOut()).toBeGreaterThan(4.5);
});

test('a mount that is left on a floor steps off it, and can be ridden again', async () => {
  const { bot, player, tame, send, cheat, wait, found } = await buildingSite('gallimimus');
  await found(12, 0, 1);
  const [floor] = bot.pieces();
  async function mount() {
    await cheat(`teleport ${tame.place.x + 0.5} ${tame.place.z}`);
    await send({ kind: 'mount', creature: tame.id });
  }
  await mount();
  Object.assign(player.body, { x: floor.x, y: floor.y, z: floor.z });
  await wait(0.5);
  await send({ kind: 'dismount' });
  await wait(1);
  expect(groundDistance(tame.place, floor)).toBeGreaterThan(1.5);
  expect(groundDistance(tame.place, floor)).toBeLessThan(6);
  await mount();
  expect([bot.refusals(), tame.rider]).toEqual([[], player]);
});

test('one that strides over the floor is left where it is', async () => {
  const { wait, found, metresOut } = await buildingSite('tyrannosaurus');
  await found(0, 0, 0.4);
  await wait(1);
  expect(metresOut()).toBe(0);
});

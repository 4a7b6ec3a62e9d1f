import { expect, test } from 'vitest';
import { groundDistance } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { measureCorrections, measureTraffic } from './support/feel.ts';

test.for([
  ['walking', ''],
  ['riding', 'gallimimus'],
])('among creatures on a poor link, a %s guest’s corrections stay under 10 cm', async ([, mount]) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { speed, worstPercent, isRiding } = await measureCorrections({ seconds: 120, seed, mount });
    expect([speed > 3, isRiding]).toEqual([true, mount !== '']);
    expect(worstPercent).toBeLessThan(0.1);
  }
});

test('with eight players, 200 creatures in view and 20 steering, a guest gets at most 4 KB/s', async () => {
  const traffic = await measureTraffic({ players: 8, hunters: 22, grazers: 180, seconds: 15 });
  expect(traffic.inView).toBeGreaterThanOrEqual(200);
  expect(traffic.steering).toBeGreaterThanOrEqual(20);
  expect(traffic.bytesPerSecond).toBeLessThanOrEqual(4000);
});

test('sixteen players in a huge fight get no more than 12 KB in any second, and a seventeenth is told', async () => {
  const { simulation, bots, ...traffic } = await measureTraffic({
    players: 16,
    hunters: 400,
    grazers: 200,
    seconds: 4,
  });
  expect(traffic.bytesPerSecond, 'the fight is big enough to meet the budget').toBeGreaterThan(9000);
  expect(traffic.worstSecond).toBeLessThanOrEqual(12_000);
  expect(bots.map(({ replica }) => replica.friends.size)).toEqual(bots.map(() => 15));

  const knockedAt = simulation.world.tick;
  await expect(simulation.join()).rejects.toThrow('This world is full: it holds 16 players.');
  expect(simulation.world.tick - knockedAt).toBeLessThan(toTicks(1));
});

test('players are tethered to nobody: each sees the other from across the land', async () => {
  const { simulation, bots } = await measureTraffic({ players: 2, hunters: 0, grazers: 0, seconds: 1 });
  const [host, guest] = bots;
  await simulation.cheat('teleport -400 -400');
  for (const bot of bots) bot.input = { ...bot.input, moveY: 0, jump: false };
  await simulation.run(toTicks(4));
  expect(groundDistance(host.self.body, guest.self.body)).toBeGreaterThan(600);
  expect(groundDistance(guest.replica.friends.get(host.replica.playerId), host.self.body)).toBeLessThan(0.02);
});

import { expect, test } from 'vitest';
import { taming } from '#assets/taming.ts';
import { groundDistance } from '#common/math/point.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { stepBody } from '#common/movement/step-body.ts';
import { createRandom } from '#common/math/random.ts';
import { hasCreature, healthOf } from '#worker/creatures/creatures.ts';
import { POOR_LINK, wander } from '../support/feel.ts';
import { PLAIN_HEIGHT } from '../support/proving-ground.ts';
import { enterWilds } from './wilds.ts';

async function inTheSaddle(name) {
  const scene = await enterWilds();
  const mount = await scene.tame(name);
  await scene.send({ kind: 'mount', creature: mount.id });
  return { ...scene, mount };
}

test('a saddle is needed and spent, and the mount is then the body that its rider steers', async () => {
  const { space, bot, player, send, tame, cheat, wait } = await enterWilds();
  const mount = await tame('gallimimus');
  const creature = mount.id;
  mount.isSaddled = false;
  await send({ kind: 'mount', creature });
  await cheat('give gallimimus-saddle 1');
  await send({ kind: 'saddle', creature });
  await wait(0.6);
  await send({ kind: 'mount', creature });
  expect([bot.refusals(), bot.count('gallimimus-saddle')]).toEqual([['needs-saddle'], 0]);
  expect([hasCreature(space.creatures, creature), bot.replica.herd.has(creature)]).toEqual([false, false]);

  Object.assign(bot.input, { moveY: 1, sprint: true, yaw: Math.PI / 2 });
  await wait(4);
  expect(player.body.velocityX).toBeCloseTo(-14, 1);
  bot.input.moveY = 0;
  await wait(1.5);
  await send({ kind: 'dismount' });
  expect(bot.self.body.mount).toBeNull();
  expect(groundDistance(bot.replica.herd.get(creature)!.pose, player.body)).toBeLessThan(3);
});

test.each(['raptor', 'pteranodon'])('a guest on a poor link rides a %s with no correction', async (name) => {
  const { simulation, tame, send, wait } = await enterWilds();
  const mount = await tame(name);
  const guest = await simulation.join(POOR_LINK);
  await send({ kind: 'mount', creature: mount.id }, guest);
  await wait(1);
  expect(guest.self.body.mount).toBe(mount.species.index);
  const random = createRandom(3);
  const seen = { worst: 0, furthest: 0, modes: new Set() };
  for (let tick = 0; tick < 200; tick++) {
    wander(guest, random);
    await simulation.run(1);
    seen.worst = Math.max(seen.worst, guest.replica.prediction.lastCorrection);
    seen.furthest = Math.max(seen.furthest, groundDistance(guest.self.body, { x: 100, z: 100 }));
    seen.modes.add(guest.self.body.mode);
  }
  expect(seen.worst).toBe(0);
  expect(seen.furthest).toBeGreaterThan(15);
  expect(seen.modes.has('fly')).toBe(name === 'pteranodon');
});

test('a flyer climbs with the gaze, is still flown after a reload, and lands unhurt when let go', async () => {
  const scene = await inTheSaddle('pteranodon');
  Object.assign(scene.bot.input, { jump: true, moveY: 1, pitch: 0.6 });
  await scene.wait(1);
  scene.bot.input.jump = false;
  await scene.wait(4);
  await scene.send({ kind: 'dismount' });
  expect(scene.bot.refusals()).toEqual(['land-first']);

  const { bot, player, simulation } = await scene.reload();
  expect(bot.self.body).toMatchObject({ mount: scene.mount.species.index, mode: 'fly' });
  expect(bot.self.body.y).toBeGreaterThan(PLAIN_HEIGHT + 25);
  await simulation.until(() => player.body.mode === 'walk');
  expect(player.health).toBe(100);
});

test('a rider whose flyer was taken while they were away is set on the ground', async () => {
  const { simulation, tame, send, wait, space } = await enterWilds();
  const mount = await tame('pteranodon');
  const guest = await simulation.join({ key: 7 });
  await send({ kind: 'mount', creature: mount.id }, guest);
  guest.input.jump = true;
  await wait(4);
  guest.link.close('Gone');
  guest.input = null;
  await simulation.until(() => hasCreature(space.creatures, mount.id));
  await send({ kind: 'mount', creature: mount.id });
  const back = await simulation.join({ key: 7 });
  await wait(3);
  expect([back.self.body.mount, back.self.body.mode, back.self.health]).toEqual([null, 'walk', 100]);
});

test('a mount strikes, takes the blows that are meant for its rider, and works', async () => {
  const { simulation, space, bot, player, mount, spawn, send, wait, cheat } =
    await inTheSaddle('triceratops');
  await cheat('teleport 100 115');
  Object.assign(bot.input, { yaw: 0, straining: true });
  await wait(2);
  bot.input.straining = false;
  await cheat('teleport 100 112');
  await send({ kind: 'spur', seenTick: simulation.world.tick });
  await wait(1);
  expect(bot.count('wood')).toBe(9);

  const raptor = spawn('raptor', 100, 100);
  await simulation.until(() => mount.health < 650);
  expect(player.health).toBe(100);
  while (healthOf(space.creatures, raptor) === 75) {
    await send({ kind: 'spur', seenTick: simulation.world.tick });
    await wait(0.5);
  }
  expect(healthOf(space.creatures, raptor)).toBeLessThanOrEqual(75 - 40);
});

test('a plesiosaur outswims every other mount and never tires of the water', () => {
  const land = { grid: { halfSize: 9999 }, heightAt: () => -20, waterAt: () => 0 };
  const sea = { land, solidsNear: () => [] };
  const swum = Object.entries(taming).flatMap(([name, { riding }]) => {
    if (!riding) return [];
    const body = { ...createBody({ x: 0, y: -1, z: 0 }), mount: 0 };
    for (let step = 0; step < 600; step++) stepBody(body, { ...RESTING_INPUT, moveY: 1 }, riding.build, sea);
    return [{ name, metres: -body.z, stamina: body.stamina, mode: body.mode }];
  });
  const [fastest] = swum.toSorted((a, b) => b.metres - a.metres);
  expect(fastest).toMatchObject({ name: 'plesiosaur', stamina: 1, mode: 'swim' });
  expect(fastest.metres).toBeGreaterThan(90);
});

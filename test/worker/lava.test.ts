import { expect, test } from 'vitest';
import { toTicks } from '#common/time.ts';
import { burnOnLava } from '#worker/rules/lava.ts';
import { createSimulation } from './support/simulation.ts';

test('lava burns a hunter who stands in it, and not one who is above it or on turf', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  await simulation.catchUp(bot);
  const player = simulation.playerOf(bot);
  const { world } = simulation;
  const [space] = world.spaces;
  const lava = space.content.space.land.biomes.findIndex(({ surface }) => surface === 'lava');
  const molten = { ...space, land: { ...space.land, biomeAt: () => lava } };
  function healthAfterASecond(ground) {
    for (let tick = 0; tick < toTicks(1); tick++) burnOnLava({ ...world, tick: world.tick + tick }, ground);
    return player.health;
  }

  expect(healthAfterASecond(space)).toBe(100);
  expect(healthAfterASecond(molten)).toBe(84);
  player.body.y += 1;
  expect(healthAfterASecond(molten)).toBe(84);
});

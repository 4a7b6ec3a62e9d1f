import { expect, test } from 'vitest';
import { createPose } from '#common/creatures/leg.ts';
import { groundDistance } from '#common/math/point.ts';
import { waterAt } from '#common/rules/water.ts';
import { creaturesNear, poseAt, removeCreature, speciesOf } from '#worker/creatures/creatures.ts';
import { currentGoal, skipGoal } from '#worker/rules/goals.ts';
import { arrive } from './playthrough/newcomer.ts';
import { enterWilds } from './tames/wilds.ts';

function* everySpot(halfSize) {
  for (let x = -halfSize; x < halfSize; x += 8) for (let z = -halfSize; z < halfSize; z += 8) yield { x, z };
}

/** All that a lead could point to, found the slow way. */
function candidates({ space, world }, lead) {
  const { land, content, creatures } = space;
  if (lead.to === 'place') return [content.space.land.places[lead.name]];
  if (lead.to === 'species')
    return creaturesNear(creatures, 0, 0, 2 * land.grid.halfSize)
      .filter((id) => lead.names.includes(content.species.all[speciesOf(creatures, id)].name))
      .map((id) => poseAt(creatures, id, world.tick, createPose()));
  const isBiome = (x, z) => lead.names.includes(content.space.land.biomes[land.biomeAt(x, z)].name);
  // A streak on a cliff is not the biome.
  const isWide = ({ x, z }) => [0, -24, 24].every((off) => isBiome(x + off, z) && isBiome(x, z + off));
  return [...everySpot(land.grid.halfSize)].filter((spot) =>
    lead.to === 'biome' ? isWide(spot) : waterAt(land, spot, 0.2)?.kind === 'fresh',
  );
}

const gapTo = (spots, from) =>
  spots.reduce((least, spot) => Math.min(least, groundDistance(spot, from)), Infinity);

test('each goal with a lead marks about the nearest spot that meets it, and the others mark nothing', async () => {
  const { simulation, bot } = await arrive(1, 5);
  const player = simulation.playerOf(bot);
  const { content, creatures } = simulation.space;
  player.isGod = true;
  await simulation.until(() => creatures.newcomers.count === 0);
  let marked = 0;
  for (const { lead, text } of content.goals) {
    await simulation.run(4);
    const mark = bot.known.markers.find(({ kind }) => kind === 'goal');
    const spots = lead ? candidates(simulation, lead) : [];
    const nearest = gapTo(spots, player.body);
    if (mark) {
      marked++;
      expect(gapTo(spots, mark), text).toBeLessThan(20);
      // A far speck of a biome may be passed over.
      expect(groundDistance(mark, player.body), text).toBeLessThan(nearest * 1.5 + 20);
    } else expect(!lead || nearest < 20, text).toBe(true);
    skipGoal(player, content);
  }
  expect(marked).toBeGreaterThan(10);
});

test.each([
  [0, 120],
  [50, -200],
])(
  'with %i m of deep water before game at 120 m, and more at -200 m, the lead is to %i',
  async (wide, metres) => {
    const { bot, player, space, spawn, wait } = await enterWilds();
    const { x, z } = player.body;
    const { land, content } = space;
    const dry = land.waterAt;
    land.waterAt = (east, south) => (east > x + 20 && east < x + 20 + wide ? 1000 : dry(east, south));
    for (const offset of [120, -200]) spawn('gallimimus', x + offset, z);
    while (content.goals[currentGoal(player, content).index].what !== 'gallimimus') skipGoal(player, content);
    await wait(1);
    const mark = bot.known.markers.find(({ kind }) => kind === 'goal');
    expect(mark.x - x).toBeCloseTo(metres, -1);
  },
);

test('the lead stays on game that is a few steps away, and follows it within a second', async () => {
  const { bot, player, space, spawn, wait } = await enterWilds();
  const { x, z } = player.body;
  const { content } = space;
  const gapToMark = (spot) =>
    groundDistance(
      bot.known.markers.find(({ kind }) => kind === 'goal'),
      spot,
    );
  const id = spawn('gallimimus', x + 5, z);
  while (content.goals[currentGoal(player, content).index].what !== 'gallimimus') skipGoal(player, content);
  await wait(0.2);
  expect(gapToMark({ x: x + 5, z })).toBeLessThan(2);
  removeCreature(space.creatures, id);
  spawn('gallimimus', x - 8, z);
  await wait(0.7);
  expect(gapToMark({ x: x - 8, z })).toBeLessThan(4);
});

import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween, randomUnit } from '#common/math/random.ts';
import { percentile } from '#common/math/scalar.ts';
import { TICKS_PER_SECOND, toTicks } from '#common/time.ts';
import { attentionOf, hasCreature, removeCreature, spawnCreature } from '#worker/creatures/creatures.ts';
import { enterWilds } from '../tames/wilds.ts';
import { createSimulation } from './simulation.ts';

// The scenes behind the figures for co-op. The tests hold them to their limits, and `npm run feel` prints them.

/** Each way takes 67 to 100 ms, and one message in twenty is lost: never better than 150 ms on average. */
export const POOR_LINK = { delay: 4, jitter: 2, loss: 0.05 };
const START = { x: 100, z: 100 };
const WARMING_SECONDS = 4;

/** Walks, sprints, jumps and turns at random, and heads back once `leash` metres from the start. */
export function wander(bot, random, leash = Infinity) {
  const { body } = bot.self;
  const chance = () => randomUnit(random);
  bot.input = { ...bot.input, yaw: bot.input.yaw + (chance() - 0.5) * 0.1 };
  if (chance() > 0.1) return;
  const isAstray = groundDistance(body, START) > leash;
  const yaw = isAstray ? yawTowards(START.x - body.x, START.z - body.z) : chance() * 6;
  bot.input = { ...bot.input, yaw, moveY: 1, jump: chance() < 0.3, sprint: chance() < 0.5 };
}

/** The metres by which each update moved a guest who wanders among wild creatures, on foot or on a `mount`. */
export async function measureCorrections({ seconds, seed = 1, mount = '' }) {
  const { simulation, tame, send } = await enterWilds({ population: 150, seed });
  const beast = mount && (await tame(mount));
  const guest = await simulation.join(POOR_LINK);
  for (const player of simulation.space.players) player.isGod = true;
  if (beast) await send({ kind: 'mount', creature: beast.id }, guest);
  await simulation.run(toTicks(1));
  const random = createRandom(seed);
  const corrections: number[] = [];
  let metres = 0;
  for (let tick = 0; tick < toTicks(seconds); tick++) {
    const { newestUpdate } = guest.replica;
    const before = { ...guest.self.body };
    wander(guest, random, 300);
    await simulation.run(1);
    metres += groundDistance(before, guest.self.body);
    if (guest.replica.newestUpdate > newestUpdate) corrections.push(guest.replica.prediction.lastCorrection);
  }
  return {
    isRiding: guest.self.body.mount !== null,
    speed: metres / seconds,
    worstPercent: percentile(corrections, 0.99),
    worst: Math.max(...corrections),
  };
}

function spawnAround({ space }, random, name, nearest, furthest) {
  const [angle, metres] = [randomBetween(random, 0, 2 * Math.PI), randomBetween(random, nearest, furthest)];
  const [x, z] = [START.x + Math.cos(angle) * metres, START.z + Math.sin(angle) * metres];
  return spawnCreature(space.creatures, space.content.species.named(name).index, x, z);
}

async function gather(simulation, players) {
  const bots = [];
  while (bots.length < players) bots.push(await simulation.join(POOR_LINK));
  for (const player of simulation.space.players) player.isGod = true;
  return bots;
}

/**
 * What the host sends each guest while the players run about and strike among a pack of raptors, with grazers
 * all around. A raptor that loses interest is replaced, so that the fight never slackens.
 */
export async function measureTraffic({ players, hunters, grazers, seconds, seed = 1 }) {
  const simulation = createSimulation({ seed });
  const { creatures } = simulation.space;
  const random = createRandom(seed);
  const bots = await gather(simulation, players);
  const guests = bots.slice(1);
  for (let count = 0; count < grazers; count++)
    spawnAround(simulation, random, count % 3 ? 'triceratops' : 'compsognathus', 60, 240);
  const raptor = () => spawnAround(simulation, random, 'raptor', 10, 25);
  const pack = Array.from({ length: hunters }, raptor);
  const isSteering = (id) => hasCreature(creatures, id) && attentionOf(creatures, id) === 'hostile';
  const sent: number[][] = guests.map(() => []);
  const seen = { inView: 0, steering: 0 };

  for (let tick = -toTicks(WARMING_SECONDS); tick < toTicks(seconds); tick++) {
    for (const bot of bots) {
      wander(bot, random, 15);
      if (randomUnit(random) < 0.04) bot.intend({ kind: 'strike', seenTick: simulation.world.tick - 4 });
    }
    for (const [index, id] of pack.entries()) {
      if ((tick + index) % toTicks(3) !== 0 || isSteering(id)) continue;
      if (hasCreature(creatures, id)) removeCreature(creatures, id);
      pack[index] = raptor();
    }
    await simulation.run(1);
    for (const [index, { hostEnd }] of guests.entries()) sent[index].push(hostEnd.bytesSent);
    if (tick < 0) continue;
    seen.inView += guests[0].replica.herd.size / toTicks(seconds);
    seen.steering += pack.filter(isSteering).length / toTicks(seconds);
  }

  const means = sent.map(
    (totals) => (totals[totals.length - 1] - totals[toTicks(WARMING_SECONDS) - 1]) / seconds,
  );
  const eachSecond = sent.flatMap((totals) =>
    totals.slice(TICKS_PER_SECOND).map((total, at) => total - totals[at]),
  );
  return {
    ...seen,
    bytesPerSecond: Math.max(...means),
    worstSecond: Math.max(...eachSecond),
    simulation,
    bots,
  };
}

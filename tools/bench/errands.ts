import { type GroundPoint, groundDistance, type Point } from '#common/math/point.ts';
import { createRandom, type Random, randomBetween } from '#common/math/random.ts';
import { clamp, percentile } from '#common/math/scalar.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { hillHeight } from './hills.ts';
import { cpuMilliseconds, demand } from './measure.ts';

export const WALKER = { radius: 0.5, speed: 3, acceleration: 8 };
export const TRUNK = { radius: 0.5, height: 12 };
const TREES = 4000;
const FIELD_REACH = 495;
const ERRAND = { reach: 30, arrival: 1.5, ticks: toTicks(10) };
const TICKS = { warmUp: 40, measured: 120 };
const LEAST_MEAN_SPEED = 1;

export interface Crowd {
  send(agent: number, target: Point): void;
  /** Steers every agent for one tick, and writes down where each is. */
  step(places: readonly Point[]): void;
}

export interface CrowdRun {
  /** The median. */
  tickMs: number;
  meanSpeed: number;
  /** At the end: agents whose middle was in a trunk, and ones whose middle was in another's body. */
  inTrunks: number;
  inOthers: number;
}

function spotNear(random: Random, centre: GroundPoint, reach: number): Point {
  const x = clamp(centre.x + randomBetween(random, -reach, reach), -FIELD_REACH, FIELD_REACH);
  const z = clamp(centre.z + randomBetween(random, -reach, reach), -FIELD_REACH, FIELD_REACH);
  return { x, y: hillHeight(x, z), z };
}

function scatter(seed: number, count: number): Point[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => spotNear(random, { x: 0, z: 0 }, FIELD_REACH));
}

/** Has a crowd run errands through a wooded square kilometre, each agent to a new spot as it arrives or after 10 s. */
export function runErrands(count: number, createCrowd: (trees: Point[], starts: Point[]) => Crowd): CrowdRun {
  const trees = scatter(1, TREES);
  const places = scatter(2, count);
  const targets = places.map((place) => ({ ...place }));
  const crowd = createCrowd(trees, places);
  const random = createRandom(3);

  function step(tick: number): void {
    for (let agent = 0; agent < count; agent++) {
      const isDue = (tick + agent) % ERRAND.ticks === 0;
      if (!isDue && groundDistance(places[agent], targets[agent]) > ERRAND.arrival) continue;
      targets[agent] = spotNear(random, places[agent], ERRAND.reach);
      crowd.send(agent, targets[agent]);
    }
    crowd.step(places);
  }

  const times: number[] = [];
  let metres = 0;
  for (let tick = 0; tick < TICKS.warmUp + TICKS.measured; tick++) {
    const before = Float64Array.from(places.flatMap(({ x, z }) => [x, z]));
    const time = cpuMilliseconds(() => step(tick));
    if (tick < TICKS.warmUp) continue;
    times.push(time);
    for (const [agent, at] of places.entries())
      metres += groundDistance(at, { x: before[2 * agent], z: before[2 * agent + 1] });
  }
  const meanSpeed = metres / count / (TICKS.measured * TICK_SECONDS);
  demand(meanSpeed > LEAST_MEAN_SPEED, `the agents averaged only ${meanSpeed} m/s`);
  const countInside = (others: Point[], radius: number): number =>
    places.filter((at) => others.some((other) => other !== at && groundDistance(at, other) < radius)).length;
  return {
    tickMs: percentile(times, 0.5),
    meanSpeed,
    inTrunks: countInside(trees, TRUNK.radius),
    inOthers: countInside(places, WALKER.radius),
  };
}

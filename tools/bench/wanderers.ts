import { ACTIVITIES } from '#common/creatures/leg.ts';
import { forwardX, forwardZ, wrapAngle } from '#common/math/angle.ts';
import { createRandom, randomBetween, randomInteger, randomUnit } from '#common/math/random.ts';
import { TICK_SECONDS } from '#common/time.ts';

const START_METRES = 150;
const SPEED = { least: 1, most: 6 };
const SHARPEST_TURN = 1.5;
/** In each tick. Half of the new turns are straight lines. */
const CHANCES = { turn: 0.02, activity: 0.01, health: 0.005 };
const ACTIVITY_COUNT = Math.min(8, ACTIVITIES.length);

export interface Wanderer {
  x: number;
  z: number;
  yaw: number;
  speed: number;
  /** Radians a second. */
  turnRate: number;
  activity: number;
  health: number;
}

/** Each tick's state of some creatures that never stop moving. */
export function recordWanderers(count: number, ticks: number): Wanderer[][] {
  const random = createRandom(7);
  const wanderers = Array.from({ length: count }, () => ({
    x: randomBetween(random, -START_METRES, START_METRES),
    z: randomBetween(random, -START_METRES, START_METRES),
    yaw: randomBetween(random, -Math.PI, Math.PI),
    speed: randomBetween(random, SPEED.least, SPEED.most),
    turnRate: 0,
    activity: 0,
    health: 100,
  }));

  function advance(wanderer: Wanderer): Wanderer {
    const turn = wanderer.turnRate * TICK_SECONDS;
    wanderer.x += forwardX(wanderer.yaw + turn / 2) * wanderer.speed * TICK_SECONDS;
    wanderer.z += forwardZ(wanderer.yaw + turn / 2) * wanderer.speed * TICK_SECONDS;
    wanderer.yaw = wrapAngle(wanderer.yaw + turn);
    if (randomUnit(random) < CHANCES.turn)
      wanderer.turnRate = randomUnit(random) < 0.5 ? 0 : randomBetween(random, -SHARPEST_TURN, SHARPEST_TURN);
    if (randomUnit(random) < CHANCES.activity)
      wanderer.activity = randomInteger(random, 0, ACTIVITY_COUNT - 1);
    if (randomUnit(random) < CHANCES.health) wanderer.health = randomInteger(random, 1, 100);
    return { ...wanderer };
  }

  return Array.from({ length: ticks }, () => wanderers.map(advance));
}

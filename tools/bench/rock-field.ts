import { IcosahedronGeometry } from 'three';
import { distance, type GroundPoint, groundDistance, type Point } from '#common/math/point.ts';
import { createRandom, type Random, randomBetween } from '#common/math/random.ts';
import { TAU, percentile } from '#common/math/scalar.ts';
import { STEP_SECONDS } from '#common/time.ts';
import { hillHeight } from './hills.ts';
import { cpuMilliseconds, demand } from './measure.ts';

export const FIELD = { size: 256, spacing: 2 };
export const CAPSULE = { radius: 0.4, height: 1.8, speed: 5 };
const ROCKS = { count: 400, reach: 115, smallest: 1, largest: 3.5 };
const WALKERS = { count: 16, reach: 100, dropHeight: 5 };
const BATCHES = { warmUp: 10, all: 40, perRock: 4, steps: 30 };
const LEAST_MEAN_SPEED = 1;
const LEAST_GROUNDED_SHARE = 0.5;
/** The two sides smooth the same height samples differently. */
const GROUND_TOLERANCE_METRES = 0.5;

export interface Rock extends Point {
  /** Twenty separate triangles, around the rock's centre. */
  corners: number[];
}

/** A capsule under test. `feet` follows it. */
export interface Walker {
  readonly feet: Point;
  /** Takes one step towards a spot, and says whether it then stands on something. */
  stepTowards(goal: GroundPoint): boolean;
}

export interface WalkResult {
  microseconds: number;
  meanSpeed: number;
  groundedShare: number;
}

function spotWithin(random: Random, reach: number): Point {
  const [x, z] = [randomBetween(random, -reach, reach), randomBetween(random, -reach, reach)];
  return { x, y: hillHeight(x, z), z };
}

export function scatterRocks(): Rock[] {
  const random = createRandom(5);
  const radius = (): number => randomBetween(random, ROCKS.smallest, ROCKS.largest);
  return Array.from({ length: ROCKS.count }, () => {
    const shape = new IcosahedronGeometry()
      .scale(radius(), radius(), radius())
      .rotateY(randomBetween(random, 0, TAU));
    return { ...spotWithin(random, ROCKS.reach), corners: [...shape.attributes.position.array] };
  });
}

/** Walks capsules into one nearby rock after another, and gives the median time of a move. */
export function walkAmong(rocks: Rock[], createWalker: (feet: Point) => Walker): WalkResult {
  const random = createRandom(6);
  const walks = Array.from({ length: WALKERS.count }, () => {
    const start = spotWithin(random, WALKERS.reach);
    const route = rocks.toSorted((a, b) => groundDistance(a, start) - groundDistance(b, start));
    return { route, walker: createWalker({ ...start, y: start.y + WALKERS.dropHeight }) };
  });
  const before = { x: 0, z: 0 };
  let metres = 0;
  let groundedMoves = 0;
  let movesInsideRocks = 0;

  function stepAll(leg: number): void {
    for (const { walker, route } of walks) {
      before.x = walker.feet.x;
      before.z = walker.feet.z;
      if (walker.stepTowards(route[leg])) groundedMoves++;
      metres += groundDistance(before, walker.feet);
      if (distance(walker.feet, route[leg]) < ROCKS.smallest / 2) movesInsideRocks++;
    }
  }

  const batchTimes = Array.from({ length: BATCHES.all }, (_, batch) =>
    cpuMilliseconds(() => {
      for (let step = 0; step < BATCHES.steps; step++) stepAll(Math.floor(batch / BATCHES.perRock));
    }),
  );
  const movesPerBatch = BATCHES.steps * WALKERS.count;
  const moves = movesPerBatch * BATCHES.all;
  const result = {
    microseconds: (percentile(batchTimes.slice(BATCHES.warmUp), 0.5) * 1000) / movesPerBatch,
    meanSpeed: metres / moves / STEP_SECONDS,
    groundedShare: groundedMoves / moves,
  };
  const isSunk = ({ x, y, z }: Point): boolean => y < hillHeight(x, z) - GROUND_TOLERANCE_METRES;
  demand(!walks.some(({ walker }) => isSunk(walker.feet)), 'a capsule fell through the ground');
  demand(result.meanSpeed > LEAST_MEAN_SPEED, `the capsules averaged only ${result.meanSpeed} m/s`);
  demand(movesInsideRocks === 0, 'a capsule walked into the middle of a rock');
  demand(result.groundedShare > LEAST_GROUNDED_SHARE, 'the capsules were mostly in the air');
  return result;
}

import { type GroundPoint, groundDistance, type Point } from '#common/math/point.ts';
import { createRandom, type Random, randomBetween } from '#common/math/random.ts';
import { clamp, TAU } from '#common/math/scalar.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { hillHeight, hillMesh, type TriangleMesh } from './hills.ts';
import { cpuMilliseconds, demand, percentile } from './measure.ts';
import { loadPeer } from './peers.ts';

const FIELD = { size: 1000, spacing: 5, reach: 495 };
const TREES = { count: 4000, radius: 0.5, height: 12, sides: 6 };
const ERRAND = { reach: 30, arrival: 1.5, ticks: toTicks(10) };
const TICKS = { warmUp: 40, measured: 120 };
const NAV_MESH = {
  cs: 0.5,
  ch: 0.25,
  tileSize: 64,
  walkableSlopeAngle: 45,
  walkableHeight: 8,
  walkableClimb: 3,
  walkableRadius: 1,
  maxEdgeLen: 48,
  detailSampleDist: 8,
  detailSampleMaxError: 2,
};
/** Anticipating turns and keeping apart, without velocity sampling: the faster of recast's two usual modes. */
const FAST_MODE = 5;
const AGENT = {
  radius: 0.5,
  height: 2,
  maxSpeed: 3,
  maxAcceleration: 8,
  collisionQueryRange: 2.5,
  separationWeight: 1,
  updateFlags: FAST_MODE,
};
const LEAST_MEAN_SPEED = 1;

interface Agent {
  position(): Point;
  requestMoveTarget(target: Point): void;
}

interface Recast {
  init(): Promise<void>;
  generateTiledNavMesh(positions: number[], indices: number[], config: object): { navMesh?: object };
  NavMeshQuery: new (navMesh: object) => { findClosestPoint(near: Point, options: object): { point: Point } };
  Crowd: new (
    navMesh: object,
    options: object,
  ) => { addAgent(at: Point, options: object): Agent; update(seconds: number): void; destroy(): void };
}

function spotNear(random: Random, centre: GroundPoint, reach: number): Point {
  const x = clamp(centre.x + randomBetween(random, -reach, reach), -FIELD.reach, FIELD.reach);
  const z = clamp(centre.z + randomBetween(random, -reach, reach), -FIELD.reach, FIELD.reach);
  return { x, y: hillHeight(x, z), z };
}

const anywhere = (random: Random): Point => spotNear(random, { x: 0, z: 0 }, FIELD.reach);

function plantTree({ positions, indices }: TriangleMesh, { x, y, z }: Point): void {
  const tip = positions.length / 3;
  positions.push(x, y + TREES.height, z);
  for (let side = 0; side < TREES.sides; side++) {
    const angle = (TAU * side) / TREES.sides;
    positions.push(x + TREES.radius * Math.cos(angle), y - TREES.radius, z + TREES.radius * Math.sin(angle));
    indices.push(tip + 1 + side, tip, tip + 1 + ((side + 1) % TREES.sides));
  }
}

/** Times recast's crowd, its agents running errands through a wooded square kilometre. */
export async function timeRecastCrowd(agentCount: number): Promise<{ tickMs: number; meanSpeed: number }> {
  const recast = await loadPeer<Recast>('recast-navigation', [
    'recast-navigation',
    'recast-navigation/generators',
  ]);
  await recast.init();
  const random = createRandom(1);
  const wood = hillMesh(FIELD.size, FIELD.spacing);
  for (let tree = 0; tree < TREES.count; tree++) plantTree(wood, anywhere(random));
  const { navMesh } = recast.generateTiledNavMesh(wood.positions, wood.indices, NAV_MESH);
  if (!navMesh) throw new Error('recast could not build its navigation mesh.');

  const query = new recast.NavMeshQuery(navMesh);
  const crowd = new recast.Crowd(navMesh, { maxAgents: agentCount, maxAgentRadius: AGENT.radius });
  const walkers = Array.from({ length: agentCount }, () => {
    const { point } = query.findClosestPoint(anywhere(random), { halfExtents: { x: 2, y: 4, z: 2 } });
    return { agent: crowd.addAgent(point, AGENT), at: point, before: point, target: point };
  });

  function step(tick: number): void {
    for (const [index, walker] of walkers.entries()) {
      const isDue = (tick + index) % ERRAND.ticks === 0;
      if (!isDue && groundDistance(walker.at, walker.target) > ERRAND.arrival) continue;
      walker.target = spotNear(random, walker.at, ERRAND.reach);
      walker.agent.requestMoveTarget(walker.target);
    }
    crowd.update(TICK_SECONDS);
    for (const walker of walkers) {
      walker.before = walker.at;
      walker.at = walker.agent.position();
    }
  }

  const times: number[] = [];
  let metres = 0;
  for (let tick = 0; tick < TICKS.warmUp + TICKS.measured; tick++) {
    const time = cpuMilliseconds(() => step(tick));
    if (tick < TICKS.warmUp) continue;
    times.push(time);
    for (const { at, before } of walkers) metres += groundDistance(at, before);
  }
  crowd.destroy();
  const meanSpeed = metres / agentCount / (TICKS.measured * TICK_SECONDS);
  demand(meanSpeed > LEAST_MEAN_SPEED, `recast's agents averaged only ${meanSpeed} m/s`);
  return { tickMs: percentile(times, 0.5), meanSpeed };
}

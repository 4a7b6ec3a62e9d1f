import type { Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { type CrowdRun, runErrands, TRUNK, WALKER } from './errands.ts';
import { hillMesh, type TriangleMesh } from './hills.ts';
import { loadPeer } from './peers.ts';

const FIELD = { size: 1000, spacing: 5 };
const TRUNK_SIDES = 6;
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
  radius: WALKER.radius,
  height: 2,
  maxSpeed: WALKER.speed,
  maxAcceleration: WALKER.acceleration,
  collisionQueryRange: 2.5,
  separationWeight: 1,
  updateFlags: FAST_MODE,
};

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
  ) => { addAgent(at: Point, options: object): Agent; update(seconds: number): void };
}

function plantTree({ positions, indices }: TriangleMesh, { x, y, z }: Point): void {
  const tip = positions.length / 3;
  positions.push(x, y + TRUNK.height, z);
  for (let side = 0; side < TRUNK_SIDES; side++) {
    const angle = (TAU * side) / TRUNK_SIDES;
    positions.push(x + TRUNK.radius * Math.cos(angle), y - TRUNK.radius, z + TRUNK.radius * Math.sin(angle));
    indices.push(tip + 1 + side, tip, tip + 1 + ((side + 1) % TRUNK_SIDES));
  }
}

/** Times recast's crowd on its errands. */
export async function timeRecastCrowd(agentCount: number): Promise<CrowdRun> {
  const recast = await loadPeer<Recast>('recast-navigation', [
    'recast-navigation',
    'recast-navigation/generators',
  ]);
  await recast.init();
  return runErrands(agentCount, (trees, starts) => {
    const wood = hillMesh(FIELD.size, FIELD.spacing);
    for (const tree of trees) plantTree(wood, tree);
    const { navMesh } = recast.generateTiledNavMesh(wood.positions, wood.indices, NAV_MESH);
    if (!navMesh) throw new Error('recast could not build its navigation mesh.');
    const query = new recast.NavMeshQuery(navMesh);
    const crowd = new recast.Crowd(navMesh, { maxAgents: agentCount, maxAgentRadius: AGENT.radius });
    const agents = starts.map((start) =>
      crowd.addAgent(query.findClosestPoint(start, { halfExtents: { x: 2, y: 4, z: 2 } }).point, AGENT),
    );
    return {
      send: (agent, target) => agents[agent].requestMoveTarget(target),
      step(places) {
        crowd.update(TICK_SECONDS);
        for (let agent = 0; agent < agents.length; agent++) {
          const { x, y, z } = agents[agent].position();
          places[agent].x = x;
          places[agent].y = y;
          places[agent].z = z;
        }
      },
    };
  });
}

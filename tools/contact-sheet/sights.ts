import type { DecodedLand } from '#common/land/decoded-land.ts';
import { toDegrees, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createScatterer } from '#common/props/scatter.ts';
import type { Site } from '#common/space/site.ts';
import type { Space } from '#common/space/space.ts';

/** How far off each sight is looked at from. */
const VIEWING_METRES = { pools: 24, landmark: 26, waterfall: 36, crater: 98 };
const FALL_STEP_METRES = 8;
const CRATER_PITCH_DEGREES = -20;

export interface Spot extends GroundPoint {
  name: string;
  /** Degrees. */
  yaw: number;
  pitch?: number;
}

export function facing(name: string, from: GroundPoint, target: GroundPoint): Spot {
  const [x, z] = [Math.round(from.x), Math.round(from.z)];
  return { name, x, z, yaw: Math.round(toDegrees(yawTowards(target.x - x, target.z - z))) };
}

function fromSouth(name: string, target: GroundPoint, metres: number): Spot {
  return facing(name, { x: target.x, z: target.z + metres }, target);
}

function spotsAt(site: Site): Spot[] {
  if (site.kind !== 'cave') return [fromSouth(site.kind, site, VIEWING_METRES.pools)];
  const [mouth, second] = site.rooms;
  const deepest = site.rooms[site.rooms.length - 1];
  const before = deepest.from;
  const outside = { x: 2 * mouth.x - second.x, z: 2 * mouth.z - second.z };
  const door = { x: (deepest.x + site.rooms[before].x) / 2, z: (deepest.z + site.rooms[before].z) / 2 };
  return [facing('cave mouth', outside, mouth), facing('cave', door, deepest)];
}

/** Of each kind, the one nearest to the start. */
function findLandmarks(space: Space, land: DecodedLand): Spot[] {
  const { kinds, scatter } = createScatterer(space.props, space.land, land, space.spawns);
  const landmarks = kinds.filter(({ spec }) => spec.look.landmark);
  const placed = Array.from({ length: land.grid.cellCount }, (_, cell) => scatter(cell, landmarks))
    .flat()
    .toSorted((a, b) => groundDistance(b, space.spawns.start) - groundDistance(a, space.spawns.start));
  return [...new Map(placed.map((prop) => [prop.kind, prop])).values()].map((prop) =>
    facing(
      space.props[prop.kind].name,
      {
        x: prop.x + Math.sin(prop.yaw) * VIEWING_METRES.landmark,
        z: prop.z + Math.cos(prop.yaw) * VIEWING_METRES.landmark,
      },
      prop,
    ),
  );
}

/** The tallest that has level water below it, seen from there. */
function findWaterfall(land: DecodedLand): Spot[] {
  const flow = { x: 0, z: 0 };
  let tallest = 0;
  let spots: Spot[] = [];
  for (let x = -land.grid.halfSize; x < land.grid.halfSize; x += FALL_STEP_METRES) {
    for (let z = -land.grid.halfSize; z < land.grid.halfSize; z += FALL_STEP_METRES) {
      land.flowAt(x, z, flow);
      const reach = VIEWING_METRES.waterfall / Math.hypot(flow.x, flow.z);
      if (reach === Infinity) continue;
      const levelAt = (share: number): number =>
        land.waterAt(x + flow.x * reach * share, z + flow.z * reach * share);
      const drop = levelAt(0) - levelAt(0.5) - 2 * Math.abs(levelAt(0.5) - levelAt(1));
      if (drop <= tallest || levelAt(1) === 0) continue;
      tallest = drop;
      spots = [
        { ...facing('waterfall', { x: x + flow.x * reach, z: z + flow.z * reach }, { x, z }), pitch: 6 },
      ];
    }
  }
  return spots;
}

/** One of each kind of site and landmark, the inside of that cave, a waterfall and the crater. */
export function findSights(space: Space, land: DecodedLand): Spot[] {
  const { sites = [], crater } = space.land;
  const rim = crater ? [fromSouth('crater', crater, VIEWING_METRES.crater)] : [];
  return [
    ...[...new Map(sites.toReversed().map((site) => [site.kind, site])).values()].flatMap((site) =>
      spotsAt(site),
    ),
    ...findLandmarks(space, land),
    ...findWaterfall(land),
    ...rim.map((spot) => Object.assign(spot, { pitch: CRATER_PITCH_DEGREES })),
  ];
}

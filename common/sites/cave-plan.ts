// A cave seen from above. The generator, the rock and the light all follow this one plan.
import { groundDistance, length2, type Point } from '../math/point.ts';
import { clamp, lerp, smoothstep } from '../math/scalar.ts';
import { type Cave, type Room, SITE_REACH, type Site } from '../space/site.ts';

const PASSAGE_RADIUS = 5.5;
/** A room at least this wide is a chamber. A narrower one is a bend in the passage. */
const CHAMBER_RADIUS = 10;
/** Metres of rock between the hollow and the open air. */
export const ROCK_THICKNESS = 14;
/** Nothing of a site lies further from it than this. */
export const SITE_RADIUS: number = SITE_REACH + 50;
/** Softens the blend between passages, in metres squared. */
const BLEND_AREA = 25;
/** Walls stand upright for this many metres, and then lean in: by a share of the rise, and of its square. */
const VAULT = { upright: 2, lean: 0.55, curve: 0.05 };
/** The rock on either side of the mouth juts forward by this share of the square of its distance. */
const MOUTH_HORNS = 0.016;
/** Daylight gives out between these distances from the mouth. */
const DUSK_METRES = [3, 30] as const;
/** Rough rock may hollow the plan by this much more. */
const ROUGH_MARGIN = 2.6;

export interface PlanSpot {
  /** Metres to the nearest wall: negative in the hollow. */
  toWall: number;
  floor: number;
  /** Metres to walk from the mouth. */
  depth: number;
  /** Metres behind the rock face that holds the mouth: negative in front of it. */
  inward: number;
}

export function createPlanSpot(): PlanSpot {
  return { toWall: 0, floor: 0, depth: 0, inward: 0 };
}

const roomDepths: number[] = [0];
const spot = createPlanSpot();

function inwardOf([mouth, next]: Cave['rooms'], x: number, z: number): number {
  const length = groundDistance(mouth, next);
  const ahead = ((x - mouth.x) * (next.x - mouth.x) + (z - mouth.z) * (next.z - mouth.z)) / length;
  const aside = ((x - mouth.x) * (next.z - mouth.z) - (z - mouth.z) * (next.x - mouth.x)) / length;
  return ahead + MOUTH_HORNS * aside * aside;
}

export function planAt({ rooms }: Cave, x: number, z: number, out: PlanSpot): PlanSpot {
  let toWall = length2(x - rooms[0].x, z - rooms[0].z) - rooms[0].radius;
  let floor = 0;
  let depth = 0;
  let weights = 0;
  for (let index = 1; index < rooms.length; index++) {
    const room = rooms[index];
    const from = rooms[room.from];
    const dx = room.x - from.x;
    const dz = room.z - from.z;
    const length = length2(dx, dz);
    const share = clamp(((x - from.x) * dx + (z - from.z) * dz) / (length * length), 0, 1);
    const away = length2(x - from.x - dx * share, z - from.z - dz * share);
    toWall = Math.min(toWall, away - PASSAGE_RADIUS, length2(x - room.x, z - room.z) - room.radius);

    const spread = away * away + BLEND_AREA;
    const weight = 1 / (spread * spread * spread);
    roomDepths[index] = roomDepths[room.from] + length;
    floor += weight * lerp(from.y, room.y, share);
    depth += weight * (roomDepths[room.from] + length * share);
    weights += weight;
  }
  out.toWall = toWall;
  out.floor = floor / weights;
  out.depth = depth / weights;
  out.inward = inwardOf(rooms, x, z);
  return out;
}

/** About the distance to the smooth vault from the height `y` over a spot: negative under it. */
export function toVault({ toWall, floor }: PlanSpot, y: number): number {
  const rise = Math.max(0, y - floor - VAULT.upright);
  return toWall + rise * (VAULT.lean + rise * VAULT.curve);
}

/** The cave whose hollow lies under or around a spot. It leaves the plan there in `spot`. */
export function caveAt(sites: readonly Site[], x: number, z: number): Cave | null {
  for (const site of sites) {
    if (site.kind !== 'cave' || length2(x - site.x, z - site.z) > SITE_RADIUS) continue;
    if (planAt(site, x, z, spot).toWall < ROUGH_MARGIN && spot.inward > 0) return site;
  }
  return null;
}

/** From 0 in the open, or on top of a cave, to 1 where no daylight reaches. */
export function darknessAt(sites: readonly Site[], { x, y, z }: Readonly<Point>): number {
  if (!caveAt(sites, x, z) || toVault(spot, y) > ROUGH_MARGIN) return 0;
  return smoothstep(DUSK_METRES[0], DUSK_METRES[1], spot.depth);
}

/** A height just over the cave floor at a spot, if there is room to stand there. */
export function caveHeadroomAt(sites: readonly Site[], x: number, z: number): number | undefined {
  return caveAt(sites, x, z) && spot.toWall < -ROUGH_MARGIN ? spot.floor + VAULT.upright : undefined;
}

export function chambersOf(site: Site): Room[] {
  return site.kind === 'cave' ? site.rooms.filter(({ radius }) => radius >= CHAMBER_RADIUS) : [];
}

/** The box on the ground that holds the hollow and `margin` metres around it. */
export function boundsOf(
  { rooms }: Cave,
  margin: number,
): { west: number; east: number; north: number; south: number } {
  return {
    west: Math.min(...rooms.map(({ x, radius }) => x - radius)) - margin,
    east: Math.max(...rooms.map(({ x, radius }) => x + radius)) + margin,
    north: Math.min(...rooms.map(({ z, radius }) => z - radius)) - margin,
    south: Math.max(...rooms.map(({ z, radius }) => z + radius)) + margin,
  };
}

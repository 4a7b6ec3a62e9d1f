import { type GroundPoint, length2 } from '#common/math/point.ts';
import { type Random, randomBetween, randomUnit } from '#common/math/random.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { createPlanSpot, planAt, ROCK_THICKNESS, SITE_RADIUS } from '#common/sites/cave-plan.ts';
import type { Cave, Room } from '#common/space/site.ts';
import { fieldAt, forEachSampleNear } from '../field.ts';
import { isDry, LEAST_HEIGHT, rounded, type SiteGround, stepFrom, turned } from './site-ground.ts';

const MOUTH_RADIUS = 9;
/** The rooms past the mouth: each `metres` from the room `from`, turned off the mouth's heading (see `turned`). */
const ROOMS = [
  { from: 0, metres: 20, turn: 0, radius: 5.5 },
  { from: 1, metres: 29, turn: 0.45, radius: 13 },
  { from: 2, metres: 26, turn: -0.35, radius: 5.5 },
  { from: 2, metres: 33, turn: 0.85, radius: 11 },
  { from: 3, metres: 28, turn: 0.05, radius: 17 },
];
const TURN_SPREAD = 0.12;
const APPROACH_SPREAD = 0.45;
const SIZE_SPREAD = 0.08;
/** The floor keeps this far under the hill, as nearly as its slope allows. */
const COVER_METRES = 9;
const SLOPES = { down: 0.14, up: 0.1 };
/** The floor runs on level under the walls, and then rises to meet the hill, between these distances. */
const BANK_METRES = [7, 22] as const;
/** Bare ground around the rock. Plants look up their biome a few metres off, so it is wide. */
const BARE_METRES = 4;
/** The cave's biome keeps this far from the walls, and starts this deep. */
const HABITAT = { toWall: -2, depth: 26 };
/** Level, open ground before the mouth, so that it can be seen and reached. */
const FORECOURT = { ahead: 20, level: 12, blended: 40 };
const GLADE = { ahead: 55, radius: 50 };

/** Its mouth looks roughly back along `approach`, the heading on which players come. */
export function draftCave(
  random: Random,
  { ground }: SiteGround,
  at: GroundPoint,
  approach: GroundPoint,
  glow: string,
): Cave {
  const heading = turned(approach, randomBetween(random, -APPROACH_SPREAD, APPROACH_SPREAD));
  const hand = randomUnit(random) < 0.5 ? -1 : 1;
  const vary = (size: number): number => size * randomBetween(random, 1 - SIZE_SPREAD, 1 + SIZE_SPREAD);
  const y = rounded(Math.max(LEAST_HEIGHT, fieldAt(ground, at.x, at.z)));
  const rooms: Room[] = [{ ...at, y, radius: MOUTH_RADIUS, from: 0 }];
  for (const { from, metres, turn, radius } of ROOMS) {
    const way = turned(heading, hand * turn + randomBetween(random, -TURN_SPREAD, TURN_SPREAD));
    const centre = stepFrom(rooms[from], way, vary(metres));
    const wanted = Math.max(LEAST_HEIGHT, fieldAt(ground, centre.x, centre.z) - COVER_METRES);
    const floor = clamp(wanted, rooms[from].y - metres * SLOPES.down, rooms[from].y + metres * SLOPES.up);
    rooms.push({ ...centre, y: rounded(floor), radius: rounded(vary(radius)), from });
  }
  return { kind: 'cave', ...at, y, glow, rooms };
}

function aheadOf({ rooms: [mouth, next] }: Cave, metres: number): GroundPoint {
  const length = length2(next.x - mouth.x, next.z - mouth.z);
  return stepFrom(mouth, { x: (mouth.x - next.x) / length, z: (mouth.z - next.z) / length }, metres);
}

/** How much digging or building the hill would need, as its worst misfit in metres. Infinite in water. */
export function caveMisfit(cave: Cave, land: SiteGround): number {
  const heights = land.ground.values;
  let misfit = 0;
  const survey = (centre: GroundPoint, radius: number, misfitOf: (height: number) => number): void =>
    forEachSampleNear(land.ground, centre, radius, (index) => {
      misfit = Math.max(misfit, isDry(land, index) ? misfitOf(heights[index]) : Infinity);
    });
  survey(aheadOf(cave, FORECOURT.ahead), FORECOURT.blended, () => 0);
  survey(
    aheadOf(cave, FORECOURT.ahead + FORECOURT.level),
    FORECOURT.level,
    (height) => 2 * Math.abs(height - cave.y),
  );
  for (const room of cave.rooms.slice(1)) {
    survey(room, room.radius + BANK_METRES[1], (height) => Math.abs(height - room.y - COVER_METRES));
  }
  return misfit;
}

/** Sinks the floor into the hill, and paints its biomes. */
export function digCave(cave: Cave, { ground, covers }: SiteGround, biomeNames: readonly string[]): void {
  const [inside, crag, forest, plains] = ['cave', 'crag', 'forest', 'plains'].map((name) =>
    biomeNames.indexOf(name),
  );
  const forecourt = aheadOf(cave, FORECOURT.ahead);
  const glade = aheadOf(cave, GLADE.ahead);
  const spot = createPlanSpot();
  forEachSampleNear(ground, cave, SITE_RADIUS, (index, x, z) => {
    const { toWall, floor, depth, inward } = planAt(cave, x, z, spot);
    const levelled = smoothstep(
      FORECOURT.blended,
      FORECOURT.level,
      length2(x - forecourt.x, z - forecourt.z),
    );
    const outside = lerp(ground.values[index], cave.y, levelled);
    ground.values[index] = lerp(floor, outside, smoothstep(BANK_METRES[0], BANK_METRES[1], toWall));

    if (toWall < HABITAT.toWall && depth > HABITAT.depth) covers[index] = inside;
    else if (toWall < ROCK_THICKNESS + BARE_METRES && inward > -BARE_METRES * 2) covers[index] = crag;
    else if (covers[index] === forest && length2(x - glade.x, z - glade.z) < GLADE.radius)
      covers[index] = plains;
  });
}

// Where things lie. Every seed shares the composition of the first view, and varies the rest.
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { createRandom, randomBetween, randomUnit } from '#common/math/random.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { ISLAND_SIZE } from './field.ts';
import { type Pattern, rolling } from './terrain-noise.ts';

export interface Disc extends GroundPoint {
  readonly radius: number;
}

export interface Peak extends Disc {
  readonly height: number;
}

export interface Layout {
  readonly start: GroundPoint & { readonly yaw: number };
  /** Open, dry and gentle ground around the start. */
  readonly meadow: Disc;
  /** A low hill behind the start, which tilts the meadow towards the bay. */
  readonly knoll: Peak;
  readonly peaks: readonly Peak[];
  readonly volcano: Peak;
  readonly swamp: Disc;
  readonly badlands: Disc;
  /** About the distance to the sea in metres, and negative at sea. */
  readonly inland: Pattern;
}

/** The middle of a finest tile, so that play can start with one tile of each level. */
const START = { x: -1536, z: 2560 };
/** The first view faces north-east, with the morning sun to its right. Sine and cosine are of that turn. */
const VIEW = { yaw: -0.9273, sine: 0.8, cosine: 0.6 };
const MEADOW_RADIUS = 115;
const COAST_RADIUS = 3400;
const COAST_WANDER = 1250;
const OPEN_SEA_MARGIN = 260;

/** Places are given as seen from the start: metres to the right, and ahead. */
function seenFromStart(right: number, ahead: number, radius: number): Disc {
  return {
    x: START.x + right * VIEW.cosine + ahead * VIEW.sine,
    z: START.z + right * VIEW.sine - ahead * VIEW.cosine,
    radius,
  };
}

/** The bay and its channel to the sea, as a chain of discs. */
const BAY = [
  seenFromStart(-105, 250, 62),
  seenFromStart(40, 138, 116),
  seenFromStart(215, 330, 150),
  seenFromStart(450, 330, 75),
  seenFromStart(720, 120, 110),
  seenFromStart(1350, -400, 380),
];
const ISLET = seenFromStart(-8, 205, 21);
/** Land whatever the coast does: the meadow behind the start, and the shore across the bay. */
const HEADLANDS = [seenFromStart(0, -40, 400), seenFromStart(0, 800, 950)];

/** Metres inside a disc's rim, and negative outside it. */
export function depthIn(disc: Disc, x: number, z: number): number {
  return disc.radius - length2(x - disc.x, z - disc.z);
}

function depthInChain(chain: readonly Disc[], x: number, z: number): number {
  let deepest = -Infinity;
  for (let link = 1; link < chain.length; link++) {
    const from = chain[link - 1];
    const to = chain[link];
    const dx = to.x - from.x;
    const dz = to.z - from.z;
    const along = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz), 0, 1);
    const away = length2(x - from.x - dx * along, z - from.z - dz * along);
    deepest = Math.max(deepest, lerp(from.radius, to.radius, along) - away);
  }
  return deepest;
}

function shapeCoast(seed: number, swamp: Disc): Pattern {
  const capes = rolling(seed, 1, 1000, 5);
  const bights = rolling(seed, 3, 420, 2);
  const coves = rolling(seed, 2, 130, 3);
  return (x, z) => {
    let inland = COAST_RADIUS - length2(x, z) + capes(x, z) * COAST_WANDER;
    for (const headland of HEADLANDS) inland = Math.max(inland, depthIn(headland, x, z));
    inland = Math.max(inland, depthIn(swamp, x, z) - swamp.radius / 4);
    const toEdge = ISLAND_SIZE / 2 - Math.max(Math.abs(x), Math.abs(z));
    inland = Math.min(
      inland,
      toEdge - OPEN_SEA_MARGIN + 160 * Math.min(0, bights(x, z) - 0.5),
      -depthInChain(BAY, x, z),
    );
    inland = Math.max(inland, depthIn(ISLET, x, z));
    const coveSize = lerp(4, 48, smoothstep(40, 260, length2(x - START.x, z - START.z)));
    return inland + coves(x, z) * coveSize;
  };
}

export function planIsland(seed: number): Layout {
  const random = createRandom(seed);
  const vary = (middle: number, spread: number): number =>
    randomBetween(random, middle - spread, middle + spread);
  const peak = (right: number, ahead: number, radius: number, height: number): Peak => ({
    ...seenFromStart(vary(right, radius / 10), vary(ahead, radius / 10), radius),
    height: vary(height, height / 14),
  });

  const peaks = [
    peak(-620, 2250, 1400, 770),
    peak(-1250, 1750, 760, 480),
    peak(30, 2500, 800, 430),
    peak(-620, 1100, 430, 150),
    peak(480, 2300, 560, 230),
    peak(1100, 2500, 520, 200),
    peak(-900, 3400, 950, 540),
    peak(vary(-1900, 300), 4400, 800, 330),
    peak(vary(-100, 300), 4900, 750, 300),
  ];
  const east = { x: vary(2350, 150), z: vary(1150, 300) };
  const north = { x: vary(-1750, 200), z: vary(-1750, 200) };
  const [wet, dry] = randomUnit(random) < 0.5 ? [east, north] : [north, east];
  const swamp = { ...wet, radius: 900 };
  const badlands = { ...dry, radius: 1150 };
  return {
    start: { ...START, yaw: VIEW.yaw },
    meadow: seenFromStart(0, 0, MEADOW_RADIUS),
    knoll: { ...seenFromStart(-55, -130, 175), height: 11 },
    peaks,
    volcano: { ...seenFromStart(vary(330, 60), vary(2450, 60), 1200), height: vary(720, 25) },
    swamp,
    badlands,
    inland: shapeCoast(seed, swamp),
  };
}

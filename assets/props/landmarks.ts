import { toDegrees } from '#common/math/angle.ts';
import { TAU } from '#common/math/scalar.ts';
import type { Ends, PropSource, RockSource, StemSource, Triple } from '#common/props/prop-source.ts';
import type { ScatterRules } from '#common/space/prop.ts';
import { SANDSTONE } from './bare-rocks.ts';
import { GRANITE } from './rocks.ts';

export const BONE: Ends<string> = ['#a09478', '#c8c0a8'];
const MASONRY: Ends<string> = ['#70706a', '#a09c90'];

function onLevelGround(perHectare: ScatterRules['perHectare'], spacing: number): ScatterRules {
  return { perHectare, spacing, scale: [1, 1.2], steepest: 0.1, aboveWater: [1.5, 10_000] };
}

/** A piece of the arch, which starts at `at` and leans by `lean` degrees towards -x. */
function archStone(at: Triple, size: Triple, lean: number, seed: number): RockSource {
  return {
    at,
    size,
    seed,
    facets: 9,
    sheer: 0.5,
    top: 0.95,
    turn: [0, 0, lean],
    colours: SANDSTONE,
    moss: 0,
  };
}

export const arch: PropSource = {
  name: 'arch',
  title: 'Stone arch',
  scatter: { ...onLevelGround({ badlands: 0.14, beach: 0.03 }, 18), aboveWater: [-1, 10_000], steepest: 0.2 },
  rocks: [
    archStone([-10.5, 0, 0], [4.6, 10.5, 4.2], -5, 1),
    archStone([10.5, 0, 0], [4, 9.5, 3.8], 6, 2),
    archStone([-9.2, 9, 0], [2.9, 8.4, 2.9], -36, 3),
    archStone([9.2, 8.4, 0], [2.6, 8.8, 2.7], 36, 4),
    archStone([-3.8, 15, 0], [2.2, 5.6, 2.6], -82, 5),
    archStone([3.8, 14.8, 0], [2.1, 5.4, 2.4], 78, 6),
    archStone([-13.4, 0, 2.4], [2.6, 3, 2.4], 0, 7),
    archStone([8, 0, -4], [2, 1.6, 1.8], 0, 8),
  ],
  landmark: true,
  collider: 'mesh',
};

function bone(path: Triple[], radii: number[], rings: number): StemSource {
  return { path, radii, colours: BONE, sides: [6, 3], rings: [rings * 2, rings], moss: 0.25 };
}

/** The height of the spine along the rib cage, which is tall enough to walk through. */
const RIBS = [
  { x: -4.4, top: 4.9 },
  { x: -2.6, top: 5.9 },
  { x: -0.8, top: 6.3 },
  { x: 1, top: 6.2 },
  { x: 2.8, top: 5.6 },
  { x: 4.6, top: 4.6 },
];

export const skeleton: PropSource = {
  name: 'skeleton',
  title: 'Giant skeleton',
  scatter: onLevelGround({ badlands: 0.12, plains: 0.04, swamp: 0.06, volcano: 0.2 }, 19),
  stems: [
    {
      ...bone(
        [
          [-18, 0, 3.5],
          [-13, 0.5, 1.2],
          [-8.4, 2.2, 0],
          ...RIBS.map(({ x, top }): Triple => [x, top, 0]),
          [8, 2.2, -0.4],
          [11.5, 0.9, -1.6],
        ],
        [0, 0.32, 0.48, 0.56, 0.56, 0.5, 0.42, 0],
        1,
      ),
      sides: [6, 4],
      rings: [54, 18],
      knobs: 0.22,
    },
    ...RIBS.flatMap(({ x, top }) => [
      ...[-1, 1].map((side) =>
        bone(
          [
            [x, top, 0],
            [x - 0.2, top * 0.86, side * top * 0.36],
            [x - 0.5, top * 0.45, side * top * 0.56],
            [x - 0.7, -0.9, side * top * 0.44],
          ],
          [0, 0.3, 0.3, 0.27, 0.23, 0.18, 0],
          4,
        ),
      ),
      bone(
        [
          [x, top, 0],
          [x - 0.2, top + 0.9, 0],
          [x - 0.5, top + 1.8, 0],
        ],
        [0, 0.26, 0],
        2,
      ),
    ]),
    ...[-1, 1].map((side) =>
      bone(
        [
          [12.6, 1.9, side * 0.6 - 2],
          [13.6, 3.2, side - 2.1],
          [15.4, 4.1, side * 1.2 - 2.4],
        ],
        [0, 0.36, 0.26, 0.15, 0],
        4,
      ),
    ),
  ],
  rocks: [
    { at: [12.4, 0.6, -2], size: [1.9, 1.9, 1.45], facets: 9, seed: 3, colours: BONE, moss: 0.25 },
    {
      at: [14.4, 0.4, -2.3],
      size: [1.9, 1.1, 0.85],
      facets: 7,
      seed: 5,
      turn: [0, 8, -8],
      colours: BONE,
      moss: 0.25,
    },
  ],
  landmark: true,
  collider: 'mesh',
};

/** A dressed stone with four sides, or more for a column. */
function block(at: Triple, size: Triple, turn: Triple, facets = 4): RockSource {
  return {
    at,
    size,
    turn,
    facets,
    seed: Math.round(at[0] * 7 + at[2]),
    sheer: 1,
    colours: MASONRY,
    moss: 0.75,
  };
}

const column = (x: number, z: number, height: number): RockSource =>
  block([x, 0.8, z], [0.75, height, 0.75], [0, 0, 0], 7);

export const ruin: PropSource = {
  name: 'ruin',
  title: 'Ruin',
  scatter: {
    ...onLevelGround({ forest: 0.2, swamp: 0.3, plains: 0.14 }, 15),
    steepest: 0.045,
    scale: [1, 1],
  },
  rocks: [
    block([0, 0, 0], [10.6, 0.44, 8], [0, 0, 0]),
    block([0, 0, 0], [9.4, 0.88, 6.9], [0, 0, 0]),
    block([0, 0, 0], [8.2, 1.3, 5.7], [0, 0, 0]),
    column(-5.4, -3.2, 7),
    column(-1.8, -3.2, 7),
    column(1.8, -3.2, 7),
    column(5.4, -3.2, 3.4),
    column(-5.4, 3.2, 7),
    column(-1.8, 3.2, 4.6),
    column(5.4, 3.2, 1.5),
    block([-1.8, 7.9, -3.2], [5.4, 0.9, 1], [0, 0, 0]),
    block([-5.4, 7.94, 0.3], [0.95, 0.9, 4.4], [0, 0, 0]),
    block([3, 1.85, 1.6], [0.75, 3.4, 0.75], [84, 0, 40], 7),
    block([10.4, 0.4, 2.5], [1.5, 0.9, 0.9], [8, 35, 5]),
  ],
  landmark: true,
  collider: 'mesh',
};

const RING = { stones: 9, metres: 8 };

export const standingStones: PropSource = {
  name: 'standing-stones',
  title: 'Standing stones',
  scatter: onLevelGround({ plains: 0.05, forest: 0.015, volcano: 0.1 }, 13),
  rocks: [
    {
      at: [0, 0, 0],
      size: [2, 1.2, 1.5],
      facets: 9,
      seed: 2,
      top: 0.7,
      sheer: 0.4,
      colours: GRANITE,
      moss: 0.6,
    },
    ...Array.from({ length: RING.stones }, (_, stone): RockSource => {
      const around = (stone / RING.stones) * TAU;
      return {
        at: [Math.sin(around) * RING.metres, 0, Math.cos(around) * RING.metres],
        size: [1.35, 4.4 + ((stone * 5) % 3), 0.7],
        turn: [((stone * 7) % 9) - 4, toDegrees(around), 0],
        facets: 9,
        seed: stone + 20,
        sheer: 0.4,
        colours: GRANITE,
        moss: 0.65,
      };
    }),
  ],
  landmark: true,
  collider: 'mesh',
};

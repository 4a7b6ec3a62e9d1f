import { toRadians } from '#common/math/angle.ts';
import type { ModelPart, ModelSource, Pair, Triple } from '#common/space/model.ts';
import { BONE, block } from './parts.ts';

// What the gate's builders left, what the alphas wear, and the shapes that light and danger are drawn with.
// Lairs and the gate face -z.

const BASALT = '#4c484c';
const PALE_STONE = '#8c8478';
const BRONZE = '#b08438';
const ASHLAR = { length: 2.6, width: 1.3 };
/** The height of the middle of the gate's ring, and the radii of its opening and its rim. */
const RING = { y: 5.6, inner: 6.6, outer: 9.2 };

function arc(radius: number, from: number, to: number, points: number, y = 0): Pair[] {
  return Array.from({ length: points }, (_, point) => {
    const angle = toRadians(from + ((to - from) * point) / (points - 1));
    return [radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Part of an upright ring. Degrees run from +x, over the top. */
function band(
  colour: string,
  [inner, outer]: Pair,
  [from, to]: Pair,
  thickness: number,
  points = 3,
): ModelPart {
  const outline = [...arc(outer, from, to, points, RING.y), ...arc(inner, to, from, points, RING.y)];
  return { shape: 'slab', colour, outline, thickness, grain: 0.55, gloss: colour === BRONZE ? 0.6 : 0 };
}

function spike(
  colour: string,
  from: Triple,
  to: Triple,
  radius: number,
  look: Partial<ModelPart> = {},
): ModelPart {
  const waist = from.map((metres, axis) => metres + (to[axis] - metres) * 0.62) as Triple;
  const stations: [...Triple, number][] = [
    [...from, radius],
    [...waist, radius * 0.8],
    [...to, 0],
  ];
  return { gloss: 0.9, faceted: true, ...look, shape: 'sweep', colour, stations, sides: 5 };
}

function tusk(side: number): ModelPart {
  return {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [side * 11.4, 1, 0, 0.95],
      [side * 12.8, 6, 0, 0.85],
      [side * 12.4, 11, 0, 0.65],
      [side * 10.2, 15.4, 0, 0.4],
      [side * 7.4, 18.2, 0, 0],
    ],
    sides: 7,
    grain: 0.5,
  };
}

const VOUSSOIRS = { count: 13, from: -40, span: 20 };

const gateRing: ModelSource = [
  block([-13.5, -1, -3.6], [13.5, 0.16, 3.6], PALE_STONE, ASHLAR),
  ...[-1, 1].flatMap((side) => [
    block([side * 8.9 - 3.7, 0, -2.2], [side * 8.9 + 3.7, 1.6, 2.2], BASALT, ASHLAR),
    block([side * 8.6 - 2.3, 1.6, -1.8], [side * 8.6 + 2.3, 3.2, 1.8], BASALT, ASHLAR),
    tusk(side),
  ]),
  ...Array.from({ length: VOUSSOIRS.count }, (_, stone) => {
    const from = VOUSSOIRS.from + stone * VOUSSOIRS.span;
    const juts = stone % 2 === 0;
    const outer = RING.outer + (juts ? 0.7 : 0);
    return band(
      juts ? BASALT : PALE_STONE,
      [RING.inner, outer],
      [from + 0.4, from + VOUSSOIRS.span - 0.4],
      juts ? 3 : 2.5,
    );
  }),
  band(BRONZE, [RING.inner - 0.25, RING.inner + 0.25], [-42, 222], 3.2, 23),
  // A rising sun crowns it.
  ...[-50, -25, 0, 25, 50].map((degrees) => {
    const ray = (radius: number): Triple => [
      radius * Math.sin(toRadians(degrees)),
      RING.y + radius * Math.cos(toRadians(degrees)),
      0,
    ];
    return spike(BRONZE, ray(RING.outer - 0.3), ray(RING.outer + 5.4 - Math.abs(degrees) / 20), 0.75);
  }),
];

/** The half at +x. The other is the same, turned round. */
const gateLeaf: ModelSource = [
  {
    shape: 'slab',
    colour: '#5c5658',
    outline: [[0.04, -1], ...arc(RING.inner + 0.2, -80, 89.6, 12, RING.y)],
    thickness: 1.1,
    grain: 0.7,
  },
  band(PALE_STONE, [4.6, 5.3], [-88, 88], 1.35, 12),
  band(BRONZE, [2.9, 3.1], [-88, 88], 1.4, 10),
  band(BRONZE, [0.1, 0.9], [-86, 86], 1.6, 6),
  ...[-60, -30, 0, 30, 60].map((degrees) => band(PALE_STONE, [3.3, 4.4], [degrees - 4, degrees + 4], 1.3, 2)),
];

/** A bronze cup, which faces -z. */
const gateSocket: ModelSource = [
  {
    shape: 'slab',
    colour: BRONZE,
    outline: arc(1.05, 0, 330, 12),
    hole: arc(0.72, 330, 0, 12),
    thickness: 0.7,
    gloss: 0.6,
  },
  { shape: 'slab', colour: '#141014', outline: arc(0.8, 0, 330, 12), thickness: 0.3 },
];

const lairStone: ModelSource = [
  {
    shape: 'sweep',
    colour: '#6c6864',
    stations: [
      [0, -1.5, 0, 1.35],
      [0, 1.2, 0, 1.2],
      [0, 3.5, 0.15, 1.02, BRONZE],
      [0, 3.85, 0.18, 1, '#6c6864'],
      [0.05, 5.6, 0.5, 0.75],
      [0.1, 6.8, 0.95, 0.18],
    ],
    sides: 6,
    flatten: 0.72,
    rough: 0.12,
    faceted: true,
    grain: 0.8,
  },
  {
    shape: 'stone',
    colour: '#5c5854',
    at: [1.2, 0.1, 0.4],
    size: [0.5, 0.4, 0.45],
    around: 3,
    faceted: true,
  },
];

const altar: ModelSource = [
  {
    shape: 'sweep',
    colour: BASALT,
    stations: [
      [0, -0.5, 0, 1.5],
      [0, 0.2, 0, 1.4],
      [0, 0.22, 0, 0.7],
      [0, 0.8, 0, 0.62, BRONZE],
      [0, 1.1, 0, 1],
    ],
    sides: 6,
    faceted: true,
    grain: 0.5,
  },
  {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [1.9, -0.2, 0, 0.16],
      [2.25, 1.2, 0, 0.14],
      [1.9, 2.5, 0, 0.09],
      [1.2, 3.2, 0, 0],
    ],
    sides: 5,
    around: 5,
  },
];

/** Each is worn on the head, with +z ahead. */
const amberCrest: ModelSource = [0, 1, 2, 3, 4].flatMap((row) =>
  [-1, 1].map((side) =>
    spike(
      row % 2 === 0 ? '#ffb020' : '#20140c',
      [side * 0.05, -row * 0.07, -row * 0.1],
      [side * (0.1 + row * 0.09), 0.75 - row * 0.2, -0.3 - row * 0.2],
      0.075,
    ),
  ),
);

const tideCoral: ModelSource = [0, 1, 2, 3].flatMap((row) =>
  [-1, 1].map((side) =>
    spike(
      row % 2 === 0 ? '#48d0f0' : '#e8f8f4',
      [side * 0.2, -0.2 - row * 0.08, -row * 0.25],
      [side * (0.5 + row * 0.25), 1.15 - row * 0.28, -0.5 - row * 0.4],
      0.17,
    ),
  ),
);

const emberCrown: ModelSource = [
  spike('#30181c', [0.5, -0.3, 0], [0.85, 1.25, 0], 0.24, { glow: 1, around: 7 }),
  spike('#ff7020', [0, -0.2, 0], [0, 1.7, -0.1], 0.3, { glow: 1 }),
];

/** These are a metre in radius or length, and are stretched and coloured as they are drawn. */
const level = { across: [1, 0, 0] as Triple, up: [0, 0, -1] as Triple, thickness: 1 };
const markDisc: ModelSource = [{ shape: 'slab', colour: BONE, outline: arc(1, 0, 348.75, 32), ...level }];
const markRing: ModelSource = [
  { shape: 'slab', colour: BONE, outline: arc(1, 0, 347, 28), hole: arc(0.95, 347, 0, 28), ...level },
];
const markLane: ModelSource = [block([-1, -0.5, -1], [1, 0.5, 0], BONE)];
const markPlume: ModelSource = [
  {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [0, 0, 0, 1],
      [0, 0.25, 0, 0.62],
      [0, 0.7, 0, 0.4],
      [0, 1, 0, 0],
    ],
    sides: 9,
  },
];

export const ancientModels: Record<string, ModelSource> = {
  'gate-ring': gateRing,
  'gate-leaf': gateLeaf,
  'gate-socket': gateSocket,
  gem: [
    {
      shape: 'sweep',
      colour: BONE,
      stations: [
        [0, -1, 0, 0],
        [0, 0, 0, 0.8],
        [0, 1, 0, 0],
      ],
      sides: 6,
      faceted: true,
    },
  ],
  'lair-stone': lairStone,
  altar,
  'amber-crest': amberCrest,
  'tide-coral': tideCoral,
  'ember-crown': emberCrown,
  'mark-disc': markDisc,
  'mark-ring': markRing,
  'mark-lane': markLane,
  'mark-plume': markPlume,
  'mark-beam': [
    {
      shape: 'sweep',
      colour: BONE,
      stations: [
        [0, 0, 0, 0],
        [0, 0.012, 0, 1],
        [0, 1, 0, 2.4],
      ],
      sides: 9,
    },
  ],
};

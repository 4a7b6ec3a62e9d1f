// What is caught, grown and cooked.
import type { ModelPart, ModelSource } from '#common/space/model.ts';
import { BONE, lashing, LEAF, lump, PEELED_WOOD, plate, RAWHIDE, rod, tube, turned } from './parts.ts';

/** Held by the tail. */
function fish(size: number, flank: string, fin: string, gloss: number): ModelSource {
  const sized = (numbers: number[]): number[] => numbers.map((metres) => metres * size);
  const profile = [
    [-0.02, 0.014],
    [0.1, 0.05],
    [0.2, 0.06],
    [0.28, 0.04],
    [0.33, 0.008],
  ];
  return [
    turned(
      flank,
      profile.map(([y, radius]) => [y * size, radius * size]),
      { flatten: 0.5, gloss },
    ),
    plate(fin, sized([0, 0.01, -0.055, -0.1, 0, -0.07, 0.055, -0.1]), 0.005),
    plate(fin, sized([0.04, 0.09, 0.09, 0.1, 0.05, 0.21]), 0.005),
    plate(fin, sized([-0.04, 0.16, -0.08, 0.08, -0.03, 0.09]), 0.005),
    rod(
      [0.008 * size, 0.275 * size, -0.023 * size],
      [0.008 * size, 0.275 * size, 0.023 * size],
      0.008,
      '#14100c',
      5,
    ),
  ];
}

function tuber(skin: string, flesh: string): ModelPart {
  return tube(
    skin,
    [
      [0.01, -0.1, 0, 0],
      [0, -0.03, 0, 0.034],
      [0.004, 0.06, 0, 0.052],
      [0, 0.13, 0, 0.04],
    ],
    { sides: 7, rough: 0.08, ends: flesh, grain: 0.8 },
  );
}

function gourd(skin: string, shade: string): ModelPart {
  return turned(
    shade,
    [
      [-0.13, 0.03],
      [-0.1, 0.075],
      [-0.04, 0.082, skin],
      [0.025, 0.034, shade],
      [0.075, 0.046, skin],
      [0.125, 0.018],
    ],
    { sides: 9, gloss: 0.45 },
  );
}

function pouch(token: string): ModelSource {
  return [
    turned(
      '#b09460',
      [
        [-0.07, 0.03],
        [-0.045, 0.064],
        [0.01, 0.06, '#ccb07c'],
        [0.07, 0.016],
        [0.11, 0.036],
      ],
      { rough: 0.1, grain: 0.9, ends: '#5c4628' },
    ),
    rod([0, 0.06, 0], [0, 0.078, 0], 0.022, '#7c2c20'),
    lump(token, [0.014, 0.115, 0], 0.014, { around: 3, gloss: 0.5 }),
  ];
}

function bowl(outside: string, filling: string, morsel: string): ModelSource {
  return [
    turned(
      outside,
      [
        [0.03, 0.04],
        [0.06, 0.085],
        [0.11, 0.105],
      ],
      { sides: 9, ends: filling },
    ),
    turned(
      filling,
      [
        [0.11, 0.092],
        [0.125, 0.055],
        [0.135, 0],
      ],
      { rough: 0.12, gloss: 0.5 },
    ),
    lump(morsel, [0.045, 0.13, 0], 0.02, { around: 4 }),
  ];
}

/** A thick cut on a rib. */
function chop(meat: string, fat: string): ModelSource {
  const outline = [0, 0.03, 0.07, 0.06, 0.11, 0.14, 0.09, 0.23, 0.02, 0.27, -0.03, 0.23, -0.04, 0.1];
  return [
    rod([-0.005, -0.08, 0], [-0.035, 0.22, 0], [0.013, 0.018], BONE),
    plate(meat, outline, 0.05, { gloss: 0.5, grain: 0.9 }),
    plate(
      fat,
      outline.map((metres) => metres * 1.12),
      0.036,
      { at: [0, -0.016, 0] },
    ),
  ];
}

function roast(platter: string, crust: string): ModelSource {
  return [
    turned(
      platter,
      [
        [0.04, 0.08],
        [0.06, 0.15],
      ],
      { sides: 10 },
    ),
    tube(
      '#70381a',
      [
        [-0.1, 0.1, 0, 0.03],
        [-0.05, 0.11, 0, 0.065, crust],
        [0.03, 0.115, 0, 0.06],
        [0.08, 0.13, 0, 0.022, '#70381a'],
      ],
      { sides: 7, gloss: 0.5, grain: 0.8 },
    ),
    rod([0.07, 0.125, 0], [0.16, 0.17, 0], [0.012, 0.018], BONE),
  ];
}

export const larder: Record<string, ModelSource> = {
  'raw-fish': fish(1, '#88b4bc', '#487888', 0.9),
  'cooked-fish': [
    ...fish(1, '#b87030', '#58280c', 0.4),
    rod([0, -0.14, 0], [0, 0.39, 0], 0.005, PEELED_WOOD, 4),
  ],
  coelacanth: fish(1.7, '#3c60a4', '#243c74', 0.9),
  tuber: [
    tuber('#a04c70', '#a04c70'),
    tube(
      LEAF,
      [
        [0, 0.12, 0, 0.004],
        [0.03, 0.2, 0, 0.022],
        [0.07, 0.25, 0, 0],
      ],
      { sides: 4, flatten: 0.15, roll: 90, around: 3 },
    ),
  ],
  'roast-tuber': [tuber('#603022', '#ffb43c'), lump('#ffb43c', [0, 0.13, 0], [0.036, 0.024, 0.036])],
  gourd: [gourd('#8cb044', '#5c8830'), rod([0, 0.12, 0], [0.02, 0.17, 0], 0.007, '#5c6428', 4)],
  'gourd-flask': [
    gourd('#dca050', '#a86c28'),
    rod([0, 0.12, 0], [0, 0.16, 0], 0.015, '#5c3820'),
    lashing(0.012, 0.04, 0.038, 2),
  ],
  waterskin: [
    tube(
      '#6c4024',
      [
        [0.05, -0.2, 0, 0.03],
        [0.04, -0.15, 0, 0.09, '#8c542c'],
        [0.025, -0.06, 0, 0.085],
        [0, 0.03, 0, 0.026],
        [0, 0.07, 0, 0.02],
      ],
      { sides: 8, flatten: 0.6, grain: 0.7 },
    ),
    rod([0, 0.06, 0], [0, 0.12, 0], [0.019, 0.012], BONE),
    lashing(0.02, 0.06, 0.025, 3),
  ],
  'berry-seeds': pouch('#c02c40'),
  'gourd-seeds': pouch('#e8e0a0'),
  'tuber-eyes': [
    turned(
      '#a04c70',
      [
        [0, 0.055],
        [0.035, 0.048],
        [0.06, 0],
      ],
      { ends: '#ffd888' },
    ),
    tube(
      '#8cb044',
      [
        [0, 0.05, 0, 0.006],
        [0.012, 0.1, 0, 0.005],
        [0.035, 0.13, 0, 0.016],
        [0.065, 0.135, 0, 0],
      ],
      { sides: 4, around: 2 },
    ),
  ],
  jerky: [
    tube(
      '#602418',
      [
        [0.012, -0.08, 0, 0.018],
        [0.012, 0.04, 0, 0.022, '#8c3c20'],
        [0.035, 0.14, 0.01, 0.024],
        [0.045, 0.24, 0, 0.014],
      ],
      { sides: 4, flatten: 0.3, rough: 0.3, around: 3, grain: 1 },
    ),
    lashing(0, 0.03, 0.03, 2),
  ],
  stew: bowl('#845028', '#a84c1c', '#f0a838'),
  'herb-mash': bowl(LEAF, '#acb854', '#c83448'),
  'meat-mash': bowl(LEAF, '#b84840', '#ecd0bc'),
  salve: [
    turned('#b07840', [
      [0, 0.04],
      [0.04, 0.06],
      [0.08, 0.055],
    ]),
    turned(
      '#9cd898',
      [
        [0.08, 0.048],
        [0.1, 0.03],
        [0.125, 0],
      ],
      { gloss: 0.8, grain: 0 },
    ),
  ],
  'fish-parcel': [
    turned(
      LEAF,
      [
        [-0.07, 0.02],
        [-0.03, 0.06, '#6ca040'],
        [0.13, 0.06],
        [0.19, 0.022, LEAF],
      ],
      { flatten: 0.6 },
    ),
    plate('#a86428', [0, 0.17, 0.05, 0.27, 0, 0.245, -0.05, 0.27], 0.006),
    ...[0, 0.1].map((y) =>
      turned(
        RAWHIDE,
        [
          [y, 0.064],
          [y + 0.012, 0.064],
        ],
        { flatten: 0.62, trim: true },
      ),
    ),
  ],
  'prime-meat': chop('#bc3440', '#f0d8c4'),
  steak: chop('#7c3c18', '#cc944c'),
  'salt-roast': roast('#6c4024', '#f0e0dc'),
  feast: [
    ...roast('#64727e', '#c06824'),
    lump('#f0a838', [0.11, 0.08, 0.04], 0.028, { around: 4 }),
    lump('#c83448', [0.07, 0.075, 0.1], 0.018, { around: 4, trim: true }),
  ],
};

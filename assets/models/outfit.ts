// Helms, armour, shields and saddles, as they are carried. A shield faces +z.
import type { ModelPart, ModelSource, Pair } from '#common/space/model.ts';
import {
  BARK,
  BONE,
  HORN,
  HORN_TIP,
  IRON,
  LEATHER,
  lump,
  plate,
  RAWHIDE,
  rod,
  tube,
  turned,
} from './parts.ts';

function dome(colour: string, rim: string, gloss: number): ModelPart {
  return turned(
    rim,
    [
      [0, 0.115],
      [0.03, 0.115],
      [0.035, 0.11, colour],
      [0.09, 0.1],
      [0.135, 0.062],
      [0.155, 0],
    ],
    { sides: 10, ends: '#38281c', gloss, grain: 0.2 },
  );
}

/** Held up by its hem. */
function vest(colour: string, belt: string, shoulders: string, gloss: number): ModelSource {
  return [
    turned(
      colour,
      [
        [0, 0.13],
        [0.08, 0.11],
        [0.22, 0.14],
        [0.29, 0.125],
        [0.32, 0.05],
      ],
      { flatten: 0.5, ends: '#38281c', gloss, grain: 1 - gloss },
    ),
    turned(
      belt,
      [
        [0.065, 0.118],
        [0.095, 0.118],
      ],
      { flatten: 0.53 },
    ),
    tube(
      shoulders,
      [
        [0.09, 0.28, 0, 0.04],
        [0.16, 0.265, 0, 0.052],
        [0.2, 0.2, 0, 0.042],
      ],
      { around: 2, gloss },
    ),
  ];
}

function oval(width: number, height: number, corners: number): number[] {
  return Array.from({ length: corners }, (_, corner): Pair => {
    const angle = (corner / corners) * 2 * Math.PI;
    return [Math.sin(-angle) * width, Math.cos(angle) * height];
  }).flat();
}

function shield(outline: number[], rim: string, face: ModelPart): ModelSource {
  return [
    plate(
      rim,
      outline.map((metres) => metres * 1.1),
      0.022,
      { at: [0, 0, 0.04] },
    ),
    face,
    rod([0, -0.07, 0.02], [0, 0.07, 0.02], 0.018, LEATHER),
  ];
}

const ROUND = oval(0.28, 0.28, 12);
const TALL = oval(0.23, 0.36, 10);
const KITE = [0, -0.4, 0.19, -0.18, 0.26, 0.08, 0.26, 0.27, 0, 0.32, -0.26, 0.27, -0.26, 0.08, -0.19, -0.18];

function saddle(blanket: string, seat: string): ModelSource {
  return [
    tube(
      seat,
      [
        [0, 0.17, -0.23, 0.055],
        [0, 0.12, -0.13, 0.095],
        [0, 0.1, 0, 0.1],
        [0, 0.11, 0.12, 0.075],
        [0, 0.16, 0.24, 0.035],
      ],
      { flatten: 0.5, gloss: 0.4, grain: 0.6 },
    ),
    plate(blanket, [-0.18, -0.24, 0.18, -0.24, 0.16, 0, -0.16, 0], 0.012, {
      at: [0.05, 0.1, 0],
      across: [0, 0, 1],
      up: [-0.45, 1, 0],
      around: 2,
      grain: 0.9,
    }),
    { ...rod([0.075, 0.1, 0], [0.185, -0.17, 0], 0.012, LEATHER, 4), around: 2 },
    { ...rod([0.187, -0.175, -0.04], [0.187, -0.175, 0.04], 0.012, RAWHIDE, 4), around: 2, trim: true },
  ];
}

export const outfit: Record<string, ModelSource> = {
  'woven-tunic': vest('#b8ac64', '#7c2c20', '#a49850', 0),
  'horn-armour': [
    ...vest(LEATHER, BARK, HORN, 0.4),
    ...[0.1, 0.155, 0.21].map((y) =>
      turned(
        HORN,
        [
          [y, 0.11 + y / 5],
          [y + 0.045, 0.106 + y / 5, BONE],
        ],
        { flatten: 0.55, gloss: 0.4 },
      ),
    ),
  ],
  'iron-armour': vest(IRON.middle, '#7c2c20', IRON.edge, IRON.gloss),
  'feather-cloak': [
    tube(
      '#48a0a0',
      [
        [0.07, 0.12, 0, 0.03],
        [0.12, 0, 0, 0.05],
        [0.15, -0.14, 0, 0, '#24646c'],
      ],
      { sides: 4, flatten: 0.2, roll: 90, around: 7 },
    ),
    tube(
      '#d8482c',
      [
        [0.04, 0.24, 0, 0.025],
        [0.095, 0.14, 0, 0.046],
        [0.125, 0.03, 0, 0, '#8c2c1c'],
      ],
      { sides: 4, flatten: 0.2, roll: 90, around: 5 },
    ),
    lump('#ece0c8', [0.05, 0.24, 0], 0.038, { around: 5, grain: 0.8 }),
  ],
  'horn-helm': [
    dome('#845838', HORN, 0.3),
    plate('#a84434', [-0.1, 0, 0.1, 0, 0.17, 0.1, 0.12, 0.2, 0, 0.24, -0.12, 0.2, -0.17, 0.1], 0.014, {
      at: [0, 0.02, -0.07],
      up: [0, 1, -0.3],
    }),
    ...[-1, 1].map((side) =>
      tube(BONE, [
        [side * 0.05, 0.09, 0.06, 0.025],
        [side * 0.07, 0.16, 0.14, 0.017],
        [side * 0.075, 0.26, 0.19, 0, HORN_TIP],
      ]),
    ),
  ],
  'iron-helm': [
    dome(IRON.middle, IRON.dark, IRON.gloss),
    plate(IRON.edge, [0, -0.07, 0.016, -0.05, 0.016, 0.05, -0.016, 0.05, -0.016, -0.05], 0.01, {
      at: [0, 0, 0.115],
      gloss: IRON.gloss,
    }),
    tube('#8c2c24', [
      [0, 0.15, 0.04, 0.015],
      [0, 0.2, -0.03, 0.035],
      [0, 0.12, -0.17, 0],
    ]),
    tube(
      BONE,
      [
        [0.09, 0.07, 0, 0.024],
        [0.145, 0.11, 0, 0.018],
        [0.155, 0.18, 0, 0],
      ],
      { around: 2 },
    ),
  ],
  'wood-shield': [
    ...shield(
      ROUND,
      BARK,
      plate('#9c7444', ROUND, 0.03, {
        at: [0, 0, 0.042],
        courses: { length: 2, width: 0.115, upright: true },
      }),
    ),
    ...[-0.12, 0.12].map((y) => rod([-0.26, y, 0.06], [0.26, y, 0.06], 0.02, BARK, 4)),
  ],
  'hide-shield': [
    ...shield(TALL, LEATHER, plate('#c08850', TALL, 0.03, { at: [0, 0, 0.042], grain: 0.9 })),
    plate('#ece0c8', [0, -0.3, 0.12, 0, 0, 0.3, -0.12, 0], 0.004, { at: [0, 0, 0.058] }),
    rod([0, -0.46, 0.06], [0, 0.46, 0.06], 0.014, BONE),
  ],
  'iron-shield': [
    ...shield(KITE, IRON.middle, plate('#842820', KITE, 0.03, { at: [0, 0, 0.042] })),
    tube(
      IRON.middle,
      [
        [0, 0, 0.055, 0.08],
        [0, 0, 0.09, 0.06],
        [0, 0, 0.12, 0, IRON.edge],
      ],
      { sides: 8, gloss: IRON.gloss, grain: 0.1 },
    ),
    ...[-1, 1].map((side) => rod([side * 0.16, 0.23, 0.06], [side * 0.12, 0.06, 0.07], [0.026, 0], BONE)),
  ],
  'gallimimus-saddle': saddle('#d0ac48', '#9c6838'),
  'parasaurolophus-saddle': saddle('#589044', '#8c542c'),
  'raptor-saddle': saddle('#c0402c', '#644024'),
  'triceratops-saddle': saddle('#d0742c', '#644024'),
  'ankylosaurus-saddle': saddle('#7c6ca0', '#8c542c'),
  'plesiosaur-saddle': saddle('#2c7894', '#543624'),
  'pteranodon-saddle': saddle('#78b0d8', '#8c542c'),
  'tyrannosaurus-saddle': saddle('#38323c', IRON.middle),
};

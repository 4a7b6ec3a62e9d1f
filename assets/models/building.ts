import type { Courses, ModelPart, ModelSource, Pair, SlabShape } from '#common/space/model.ts';
import { asTrim, block, rectangle, rod } from './parts.ts';

// Pieces sit on a 3 m lattice. A base has thousands, so most are one slab at a distance, and the shader
// draws their planks, stones and thatch.

const HALF = 1.5;
const HEIGHT = 3;
const WALL_THICKNESS = 0.24;
const ROOF_THICKNESS = 0.18;
const STEPS = 10;
const WINDOW = { side: 0.6, sill: 1.1, top: 2.1 };
const DOORWAY = { side: 0.65, top: 2.3 };

interface Surface {
  colour: string;
  grain: number;
  courses: Courses;
}

interface Style {
  wall: Surface;
  floor: Surface;
  roof: Surface;
  /** The colour and the radius of posts, beams and frames. */
  frame: string;
  post: number;
  /** Round poles, or squared beams. */
  sides: number;
}

const THATCH: Surface = { colour: '#a88e50', grain: 0.75, courses: { length: 3, width: 0.5, lapped: true } };
const MASONRY: Surface = { colour: '#808080', grain: 0.3, courses: { length: 0.75, width: 0.375 } };

const STYLES: Record<string, Style> = {
  thatch: {
    wall: THATCH,
    floor: { colour: '#a08850', grain: 0.5, courses: { length: 3, width: 0.15 } },
    roof: THATCH,
    frame: '#6c5030',
    post: 0.15,
    sides: 6,
  },
  wood: {
    wall: { colour: '#86684a', grain: 0.45, courses: { length: 3, width: 0.3 } },
    floor: { colour: '#8a6e4e', grain: 0.45, courses: { length: 3, width: 0.3 } },
    roof: { colour: '#6c5642', grain: 0.3, courses: { length: 0.3, width: 0.42 } },
    frame: '#54402e',
    post: 0.19,
    sides: 6,
  },
  stone: {
    wall: MASONRY,
    floor: { colour: '#7c7872', grain: 0.3, courses: { length: 1, width: 0.75 } },
    roof: { colour: '#566070', grain: 0.25, courses: { length: 0.5, width: 0.42 } },
    frame: '#6c6864',
    post: 0.2,
    sides: 8,
  },
};

function slab(
  surface: Surface,
  outline: Pair[],
  thickness: number,
  placing: Partial<SlabShape> = {},
): ModelPart {
  return { shape: 'slab', ...surface, outline, thickness, ...placing };
}

/** Posts stand on the lattice, so that they close the corner where two walls meet. */
function posts({ frame, post, sides }: Style, bottom: number, top: number, z = 0): ModelPart[] {
  return [-HALF, HALF].map((x) => ({ ...rod([x, bottom, z], [x, top, z], post, frame, sides), grain: 0.3 }));
}

function wall(style: Style, outline: Pair[], hole?: Pair[]): ModelSource {
  const plate = block([-HALF, HEIGHT - 0.2, -0.15], [HALF, HEIGHT - 0.01, 0.15], style.frame);
  return [
    slab(style.wall, outline, WALL_THICKNESS, { hole }),
    ...asTrim(plate, ...posts(style, 0, HEIGHT + 0.01)),
  ];
}

/** A frame stands a little inside its opening and proud of the wall. */
function casing({ frame: colour }: Style, outline: Pair[], hole?: Pair[]): ModelPart {
  return { shape: 'slab', colour, outline, hole, thickness: WALL_THICKNESS + 0.08, trim: true };
}

/** Goes up the left jamb, across and down the right. */
function opening(side: number, top: number): Pair[] {
  return [
    [-side, 0],
    [-side, top],
    [side, top],
    [side, 0],
  ];
}

function roof(style: Style): ModelSource {
  const slope = Math.hypot(2 * HALF, HALF);
  const rafters = [-1, 1].map((x) =>
    rod([x, -0.2, HALF], [x, HALF - 0.2, -HALF], 0.07, STYLES.wood.frame, 4),
  );
  return [
    slab(style.roof, rectangle(-HALF, -0.12, HALF, slope + 0.04), ROOF_THICKNESS, {
      at: [0, 0.02, HALF],
      up: [0, 1, -2],
    }),
    ...asTrim(...rafters),
  ];
}

function stairs(style: Style): ModelSource {
  const rise = HEIGHT / STEPS;
  const treads = Array.from({ length: STEPS }, (_, step): Pair[] => [
    [HALF - step * rise, HEIGHT - step * rise],
    [HALF - (step + 1) * rise, HEIGHT - step * rise],
  ]).flat();
  const outline: Pair[] = [[-HALF, 0], [-HALF + 0.4, 0], [HALF, HEIGHT - 0.4], ...treads];
  return [slab(style.floor, outline, 2 * HALF, { across: [0, 0, -1] })];
}

function piecesIn(style: Style): Record<string, ModelSource> {
  const square = rectangle(-HALF, 0, HALF, HEIGHT);
  const windowHole = (margin: number): Pair[] =>
    rectangle(-WINDOW.side - margin, WINDOW.sill - margin, WINDOW.side + margin, WINDOW.top + margin);
  const doorHole = (margin: number): Pair[] => opening(DOORWAY.side + margin, DOORWAY.top + margin);
  return {
    foundation: [
      slab(style.floor, rectangle(-HALF, -2, HALF, 0), 2 * HALF),
      ...asTrim(...posts(style, -2, -0.01, -HALF), ...posts(style, -2, -0.01, HALF)),
    ],
    floor: [slab(style.floor, rectangle(-HALF, -0.2, HALF, 0), 2 * HALF)],
    wall: wall(style, square),
    window: [
      ...wall(style, square, windowHole(0).toReversed()),
      casing(style, windowHole(0.12), windowHole(-0.02).toReversed()),
    ],
    doorway: [
      ...wall(style, [square[0], ...doorHole(0), ...square.slice(1)]),
      casing(style, [...doorHole(-0.01), ...doorHole(0.14).toReversed()]),
    ],
    gable: [
      slab(
        style.wall,
        [
          [-HALF, 0],
          [HALF, 0],
          [HALF, HALF],
        ],
        WALL_THICKNESS,
      ),
    ],
    roof: roof(style),
    stairs: stairs(style),
  };
}

/** Named MATERIAL-SHAPE. */
export const buildingPieces: Record<string, ModelSource> = Object.fromEntries(
  Object.entries(STYLES).flatMap(([material, style]) =>
    Object.entries(piecesIn(style)).map(([shape, source]) => [`${material}-${shape}`, source]),
  ),
);

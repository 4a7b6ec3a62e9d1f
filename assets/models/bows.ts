import type { ModelPart, ModelSource, SweepShape } from '#common/space/model.ts';
import {
  asTrim,
  BONE,
  FLINT,
  HORN,
  HORN_TIP,
  IRON,
  lashing,
  lump,
  type Mineral,
  OBSIDIAN,
  plate,
  RAWHIDE,
  rod,
  tube,
  turned,
} from './parts.ts';

/** From the grip to the upper tip. The bow shoots towards +z. */
function bow(upperLimb: SweepShape['stations']): ModelSource {
  const lowerLimb = upperLimb
    .slice(1)
    .map(([x, y, z, radius, colour]): (typeof upperLimb)[number] => [x, -y, z, radius, colour]);
  return [
    tube(BONE, [...lowerLimb.toReversed(), ...upperLimb], { flatten: 0.65, grain: 0.6, gloss: 0.3 }),
    rod([0, -0.64, -0.162], [0, 0.64, -0.162], 0.003, RAWHIDE, 3),
    ...asTrim(rod([0, -0.07, 0], [0, 0.07, 0], 0.023, '#7c2c20')),
    lashing(0.07, 0.11, 0.021, 2),
    lashing(-0.11, -0.07, 0.021, 2),
  ];
}

function head({ dark, middle, edge, gloss }: Mineral): ModelPart {
  return turned(
    dark,
    [
      [0.325, 0.006],
      [0.34, 0.023, middle],
      [0.42, 0, edge],
    ],
    { sides: 4, flatten: 0.35, faceted: true, gloss },
  );
}

/** Its origin is its middle, and its tip is at y = 0.42. */
function arrow(tip: Mineral, fletching: string): ModelSource {
  return [
    rod([0, -0.38, 0], [0, 0.35, 0], 0.006, '#c09c64', 4),
    head(tip),
    plate(fletching, [0.004, -0.35, 0.03, -0.365, 0.026, -0.28, 0.004, -0.22], 0.002, { around: 3 }),
  ];
}

const BONE_TIP: Mineral = { dark: '#b8a480', middle: BONE, edge: '#fff8e8', gloss: 0.4 };

export const bows: Record<string, ModelSource> = {
  bow: bow([
    [0, 0, 0, 0.018, '#a87040'],
    [0, 0.18, 0.005, 0.022, '#a87040'],
    [0, 0.42, -0.06, 0.021, '#a87040'],
    [0, 0.62, -0.155, 0.013, '#8c5430'],
    [0, 0.7, -0.15, 0.007, BONE],
  ]),
  'horn-bow': bow([
    [0, 0, 0, 0.019, HORN_TIP],
    [0, 0.2, 0.04, 0.03, HORN_TIP],
    [0, 0.42, -0.04, 0.027, HORN],
    [0, 0.6, -0.155, 0.017, HORN],
    [0, 0.7, -0.13, 0.012, HORN_TIP],
    [0, 0.76, -0.05, 0.003, HORN_TIP],
  ]),
  arrow: arrow(FLINT, '#d8482c'),
  'bone-arrow': arrow(BONE_TIP, '#48a8a8'),
  'tranq-arrow': [...arrow(BONE_TIP, '#8058d8'), lump('#8058d8', [0, 0.31, 0], [0.02, 0.04, 0.02])],
  'obsidian-arrow': arrow(OBSIDIAN, OBSIDIAN.middle),
  'iron-arrow': arrow(IRON, '#f0983c'),
};

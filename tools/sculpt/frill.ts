import type { Frill, Horn, Vector } from '#common/figures/source.ts';
import { BARE, mixPaint, type Paint, paintOf } from './paint.ts';
import type { Patch, Row } from './patch.ts';
import { type Placement, placePoint } from './placement.ts';
import { add, scale, subtract, unit } from './vector.ts';

/** Radians from one edge of the fan to the other. */
const SPREAD = 3.9;
const RAYS = [24, 10, 5];
/** The rows of its front, as shares of the way from the skull to the rim, by detail level. */
const FRONT_ROWS = [
  [0, 0.36, 0.46, 0.72, 0.8, 0.9, 1],
  [0, 0.6, 1],
  [0, 1],
];
const BACK_ROWS = [[0.85, 0.55, 0], [0], [0]];
/** How much of the front's colouring shows on the back. */
const BACK_COLOURING = 0.4;
const STUD_COLOURS = ['#b8a47c', '#fff6dc'] as const;

/** A point on the fan. `face` is 1 on its front, -1 on its back and 0 between them. */
function pointOn(frill: Frill, angle: number, outwards: number, face: number): Vector {
  const reach = 0.3 + outwards * (0.62 + 0.42 * Math.cos(angle * 0.72) ** 2);
  // A flat, upright fan looks like a plate, so it sweeps back and curls up at the rim.
  const sweep = -outwards * (0.5 + 0.62 * Math.cos(angle)) + 0.2 * outwards ** 2;
  const thickness = outwards < 1 ? 0.11 * (1 - outwards) + 0.035 : 0;
  const offset: Vector = [
    Math.sin(angle) * reach * 1.08,
    Math.cos(angle) * reach * 0.88,
    sweep + face * thickness,
  ];
  return add(frill.at, offset, frill.radius);
}

function paintOn({ colours }: Frill, outwards: number, ray: number, level: number): Paint {
  if (outwards < 0.4) return BARE;
  if (level > 0) return paintOf(colours.field);
  if (outwards > 0.85) return paintOf(colours.rim);
  if (outwards > 0.75) return paintOf(colours.band);
  return paintOf(ray % 4 === 0 ? colours.rays : colours.field);
}

export function frillPatch(frill: Frill, placement: Placement, level: number): Patch {
  const rays = Array.from({ length: RAYS[level] + 1 }, (_, ray) => ray);
  const rowAt = (outwards: number, face: number): Row => ({
    corners: rays.map((ray) => {
      const rib = level === 0 && ray % 2 === 0 ? 1.5 : 1;
      return placePoint(placement, pointOn(frill, (ray / RAYS[level] - 0.5) * SPREAD, outwards, face * rib));
    }),
    paints: rays.map((ray) =>
      mixPaint(BARE, paintOn(frill, outwards, ray, level), face < 0 ? BACK_COLOURING : 1),
    ),
    finish: 'scales',
    follows: { [placement.bone]: 1 },
  });
  const front = FRONT_ROWS[level].map((outwards) => rowAt(outwards, 1));
  const back = BACK_ROWS[level].map((outwards) => rowAt(outwards, -1));
  return { rows: [...front, ...back], closed: false, mirrored: false };
}

export function studsOf(frill: Frill): Horn[] {
  return Array.from({ length: frill.studs }, (_, stud): Horn => {
    const angle = (stud / (frill.studs - 1) - 0.5) * (SPREAD - 0.1);
    const outwards = unit(subtract(pointOn(frill, angle, 1, 0), pointOn(frill, angle, 0.8, 0)));
    return {
      kind: 'horn',
      at: pointOn(frill, angle, 0.96, 0),
      reach: scale(outwards, 0.21 * frill.radius),
      radius: 0.1 * frill.radius,
      flatten: 0.5,
      across: [0, 0.4, 1],
      colours: STUD_COLOURS,
      single: true,
    };
  });
}

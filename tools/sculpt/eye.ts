import type { Eye } from '#common/figures/source.ts';
import type { Anatomy } from './anatomy.ts';
import { seatOnSkin } from './field.ts';
import { mixPaint, type Paint, paintOf } from './paint.ts';
import { loop, type Patch, type Row } from './patch.ts';
import { type Placement, placeOffset, placePoint } from './placement.ts';
import { add, cross, LEFT, scale, UP, unit } from './vector.ts';

const PUPIL = paintOf('#080404');
const LASHES = paintOf('#140e0a');
/** The skin's own colour, a little shaded. */
const SCALY_LID: Paint = [0, 0, 0, 0.2];
/** In radii: how far the eye is sunk, and how far the lid stands off it. */
const SUNK = 0.25;
const LID_RADIUS = 1.16;
const SLIT_WIDTH = 0.5;

/** Rings of the eyeball, as radians from where it looks. */
function bands(eye: Eye, level: number): [angle: number, paint: Paint][] {
  const iris = paintOf(eye.iris);
  const white = paintOf(eye.white);
  if (level > 0) {
    return [
      [1.4, iris],
      [0.6, iris],
      [0, PUPIL],
    ];
  }
  // Only a person's eye shows much white.
  const edge = eye.lid ? 0.62 : 1.1;
  return [
    [1.7, white],
    [edge + 0.06, white],
    [edge, mixPaint(iris, PUPIL, 0.35)],
    [edge * 0.54, iris],
    [edge * 0.48, PUPIL],
    [0, PUPIL],
  ];
}

/** An eyeball and its upper lid. Without the lid it would stare like a toy. */
export function eyePatches(anatomy: Anatomy, eye: Eye, placement: Placement, level: number): Patch[] {
  if (level > 1) return [];
  const radius = eye.radius * placement.scale;
  const gaze = unit(placeOffset(placement, eye.gaze));
  const inside = placePoint(placement, eye.at);
  const socket = seatOnSkin(anatomy.volumes[0].field, inside, eye.seat ?? LEFT, anatomy.source.cell);
  const centre = add(socket, gaze, -radius * (eye.sunk ?? SUNK));
  const across = unit(cross(UP, gaze));
  const up = cross(gaze, across);
  const follows = { head: 1 };

  const ball = bands(eye, level).map(([angle, paint]): Row => {
    const size = Math.sin(angle) * radius;
    const width = eye.pupil === 'slit' && angle < 0.6 ? size * SLIT_WIDTH : size;
    const middle = add(centre, gaze, Math.cos(angle) * radius);
    const corners = loop(middle, scale(across, width), scale(up, size), level === 0 ? 10 : 5);
    return { corners, paints: [paint], finish: 'eye', follows };
  });
  if (level > 0) return [{ rows: ball, closed: true, mirrored: true }];

  const top = unit(add(up, across, -eye.scowl));
  const rim = Math.acos(1 - 2 * eye.droop);
  const lid = [rim + 0.12, rim, rim / 2, 0].map((angle, index): Row => {
    const size = Math.sin(angle) * radius * LID_RADIUS;
    const middle = add(centre, top, Math.cos(angle) * radius * LID_RADIUS);
    const skin = eye.lid ? paintOf(eye.lid.colour) : SCALY_LID;
    return {
      corners: loop(middle, scale(cross(gaze, top), size * 1.05), scale(gaze, size), 8),
      paints: [index === 0 ? LASHES : skin],
      finish: eye.lid?.finish ?? 'scales',
      follows,
    };
  });
  return [ball, lid].map((rows) => ({ rows, closed: true, mirrored: true }));
}

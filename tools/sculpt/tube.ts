import type { Finish } from '#common/figures/finishes.ts';
import type { Tube } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { hashUnit } from '#common/math/random.ts';
import { BARE, paintOf } from './paint.ts';
import { loop, type Patch, type Row } from './patch.ts';
import { type Placement, placeOffset, placePoint } from './placement.ts';
import { add, cross, LEFT, pitched, scale, squareTo, subtract, unit } from './vector.ts';

function sidesAt(tube: Tube, level: number): number {
  if (level === 0) return tube.sides;
  return level === 1
    ? Math.max(4, 2 * Math.round(tube.sides / 4))
    : Math.min(4, Math.ceil(tube.sides / 4) + 1);
}

export function tubePatches(tube: Tube, placement: Placement, level: number): Patch[] {
  if (level > (tube.lastLevel ?? 0)) return [];
  const { rings } = tube;
  const rows: Row[] = [];
  let paint = BARE;
  let finish: Finish = tube.finish ?? 'hide';
  let follows = { [tube.bone ?? placement.bone]: 1 };
  for (const [index, ring] of rings.entries()) {
    paint = ring.colour === undefined ? paint : paintOf(ring.colour);
    finish = ring.finish ?? finish;
    follows = ring.bones ?? follows;
    if (level > (ring.lastLevel ?? Infinity)) continue;

    const path = subtract((rings[index + 1] ?? ring).at, (rings[index - 1] ?? ring).at);
    const axis = unit(placeOffset(placement, pitched(tube.axis ?? path, toRadians(ring.pitch ?? 0))));
    const across = squareTo(axis, placeOffset(placement, tube.across ?? LEFT));
    const [halfWidth, halfDepth] = ring.size.map((size) => size * placement.scale);
    const centre = placePoint(placement, ring.at);
    const ragged = level < 2 ? (ring.ragged ?? 0) * placement.scale : 0;
    const corners = loop(
      centre,
      scale(across, halfWidth),
      scale(cross(axis, across), halfDepth),
      sidesAt(tube, level),
    ).map((corner, side) =>
      add(corner, axis, (side % 2) * ragged * (0.7 + 0.6 * hashUnit(side, tube.sides))),
    );

    const previous = rows.at(-1);
    // A change of finish is an edge: the ring ends one surface and starts the next.
    if (previous && previous.finish !== finish) rows.push({ ...previous, corners, follows });
    rows.push({ corners, paints: [paint], finish, follows });
  }
  const isOffMiddle = rings.every((ring) => ring.at[0] > 0);
  return [{ rows, closed: true, mirrored: isOffMiddle && tube.single !== true }];
}

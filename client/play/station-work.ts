import { Matrix4, Vector3 } from 'three';
import type { Piece } from '#common/building/piece.ts';
import { lerp } from '#common/math/scalar.ts';
import { progressOf, yieldAt } from '#common/rules/tending.ts';
import type { Work } from '#common/space/piece.ts';
import type { Scenery } from './scenery.ts';

/** How a held model, whose long axis is +y, lies at each kind of station. */
const LIE: Record<Work['verb'], Matrix4> = {
  cook: new Matrix4().makeRotationZ(Math.PI / 2),
  dry: new Matrix4().makeRotationZ(Math.PI),
  smelt: new Matrix4().makeRotationX(Math.PI / 2),
  sow: new Matrix4().makeScale(1.8, 1.8, 1.8),
};
const SEEDLING_SCALE = 0.2;
const CROP_HEIGHT_METRES = 0.34;

const part = new Matrix4();
const size = new Vector3();

/** Draws what cooks, dries, smelts or grows at a station that stands at `placement`. */
export function placeWork(
  { objects, content }: Scenery,
  piece: Piece,
  placement: Matrix4,
  tick: number,
): void {
  const { work } = piece.kind;
  if (!work) return;
  for (const [index, entry] of piece.cooking.slice(0, work.spots.length).entries()) {
    const [x, y, z] = work.spots[index];
    const progress = progressOf(piece, entry, tick);
    if (work.grows) {
      part.makeRotationY(index).scale(size.setScalar(lerp(SEEDLING_SCALE, 1, progress)));
      objects.place(work.grows, part.setPosition(x, y, z).premultiply(placement));
      if (progress < 1) continue;
    }
    const shown = progress < 1 ? entry.item : yieldAt(content, piece.kind, entry.item).at(0)?.item;
    part.copy(LIE[work.verb]).setPosition(x, work.grows ? y + CROP_HEIGHT_METRES : y, z);
    if (shown?.held) objects.place(shown.held.model, part.premultiply(placement));
  }
}

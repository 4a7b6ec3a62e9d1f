import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Replica } from '../replica/replica.ts';
import type { Scenery } from './scenery.ts';

/** A space may give these. The line is a metre long, along +y. */
const MODELS = { float: 'fishing-float', line: 'fishing-line' };
const BOBBING = {
  waiting: { depth: 0, metres: 0.02, perSecond: 2.5 },
  biting: { depth: 0.12, metres: 0.1, perSecond: 18 },
};
const LINE_PARTS = 6;
/** As a share of its length, while it is slack. */
const SAG = 0.05;
const UP = new Vector3(0, 1, 0);

const matrix = new Matrix4();
const turn = new Quaternion();
const [float, from, to, way, size] = Array.from({ length: 5 }, () => new Vector3());

function placeLine({ objects }: Scenery, tip: Readonly<Point>, sag: number): void {
  const drop = sag * float.distanceTo(tip);
  from.copy(tip);
  for (let part = 1; part <= LINE_PARTS; part++) {
    const share = part / LINE_PARTS;
    to.copy(tip).lerp(float, share).y -= drop * 4 * share * (1 - share);
    size.set(1, way.subVectors(to, from).length(), 1);
    objects.place(MODELS.line, matrix.compose(from, turn.setFromUnitVectors(UP, way.normalize()), size));
    from.copy(to);
  }
}

function placeFloat(scenery: Scenery, { x, y, z, phase }: NewsOf<'angling'>, seconds: number): void {
  const { depth, metres, perSecond } = BOBBING[phase === 'biting' ? phase : 'waiting'];
  float.set(x, y - depth + metres * Math.sin(seconds * perSecond), z);
  scenery.objects.place(MODELS.float, matrix.makeTranslation(float));
}

/** Draws each float that is out, on a line from its rod's tip. `tips` is by player. */
export function placeLines(
  scenery: Scenery,
  { known }: Replica,
  tips: ReadonlyMap<number, Readonly<Point>>,
  seconds: number,
): void {
  for (const [player, line] of known.lines) {
    const tip = tips.get(player);
    if (!tip) continue;
    placeFloat(scenery, line, seconds);
    placeLine(scenery, tip, line.phase === 'biting' ? 0 : SAG);
  }
}

import type { Horn, Ridge, Teeth, Vector } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { hashUnit } from '#common/math/random.ts';
import type { Anatomy } from './anatomy.ts';
import { seatOnSkin } from './field.ts';
import { mixPaint, paintOf } from './paint.ts';
import { loop, type Patch, type Row } from './patch.ts';
import { type Placement, placeOffset, placePoint } from './placement.ts';
import { add, cross, LEFT, length, mix, scale, squareTo, subtract, unit, ZERO } from './vector.ts';

const TOOTH_COLOURS = ['#d9c08c', '#fff4d6'] as const;
/** How deep a tooth is set in the gum, in the head's units. */
const TOOTH_ROOT = 0.05;
const MOST_SIDES = [Infinity, 4, 3];

/** The share of a horn's radius that is left at each share of its length. */
const TAPERS = {
  spike: (t: number): number => (1 - t) ** 0.72,
  dome: (t: number): number => Math.sqrt(1 - t * t),
  leaf: (t: number): number => (t < 1 ? Math.sin(Math.PI * (0.16 + 0.72 * t)) : 0),
};

function hornPatch(anatomy: Anatomy, horn: Horn, placement: Placement, level: number): Patch {
  const { taper = 'spike', flatten = 1, seat, spans: fullSpans = 1 } = horn;
  const sides = Math.min(horn.sides ?? 4, MOST_SIDES[level]);
  const spans = level === 0 ? fullSpans : level === 1 && (fullSpans > 2 || taper === 'leaf') ? 2 : 1;
  const reach = placeOffset(placement, horn.reach);
  const bend = placeOffset(placement, horn.bend ?? ZERO);
  const radius = horn.radius * placement.scale;
  let base = placePoint(placement, horn.at);
  if (seat) {
    const outwards = unit(placeOffset(placement, seat));
    base = add(
      seatOnSkin(anatomy.volumes[0].field, base, outwards, anatomy.source.cell),
      outwards,
      -radius * 0.35,
    );
  }
  const follows = seat && horn.bone === undefined ? base : { [horn.bone ?? placement.bone]: 1 };
  const rows = Array.from({ length: spans + 1 }, (_, span): Row => {
    const t = span / spans;
    const tangent = unit(add(reach, bend, 2 * t));
    const across = squareTo(tangent, placeOffset(placement, horn.across ?? LEFT));
    const size = radius * (spans === 1 ? 1 - t : TAPERS[taper](t));
    const centre = add(add(base, reach, t), bend, t * t);
    return {
      corners: loop(centre, scale(across, size * flatten), scale(cross(tangent, across), size), sides),
      paints: [mixPaint(paintOf(horn.colours[0]), paintOf(horn.colours[1]), Math.min(1, t * 1.3))],
      finish: horn.finish ?? 'horn',
      follows,
    };
  });
  return { rows, closed: true, mirrored: base[0] > 1e-3 && horn.single !== true };
}

/** A horn or a row of them. Coarser levels keep every other one of a row. */
export function hornPatches(anatomy: Anatomy, horn: Horn, placement: Placement, level: number): Patch[] {
  if (level > (horn.lastLevel ?? 0)) return [];
  const { row = { count: 1, at: horn.at, reach: horn.reach } } = horn;
  const patches: Patch[] = [];
  for (let index = 0; index < row.count; index += 2 ** level) {
    const t = index / Math.max(1, row.count - 1);
    const radius = horn.radius * (row.count > 1 ? 1 + 0.4 * level : 1);
    const one = { ...horn, radius, at: mix(horn.at, row.at, t), reach: mix(horn.reach, row.reach, t) };
    patches.push(hornPatch(anatomy, one, placement, level));
  }
  return patches;
}

export function teethOf({ gum, count, length: longest, bone }: Teeth): Horn[] {
  const direction = bone === 'jaw' ? 1 : -1;
  return Array.from({ length: count }, (_, index): Horn => {
    const place = (index / (count - 1)) * (gum.length - 1);
    const span = Math.min(gum.length - 2, Math.floor(place));
    const arch = 0.6 + 0.4 * Math.sin((Math.PI * (index + 1.5)) / (count + 1));
    const isFang = index % 2 === 0;
    const size = longest * arch * (isFang ? 1.1 : 0.8);
    return {
      kind: 'horn',
      bone,
      at: add(mix(gum[span], gum[span + 1], place - span), [0, -direction * TOOTH_ROOT, 0]),
      reach: scale([0, direction, -0.16], size + TOOTH_ROOT),
      radius: size * 0.3,
      flatten: 0.8,
      colours: TOOTH_COLOURS,
      lastLevel: bone === 'head' && isFang ? 1 : 0,
    };
  });
}

/** Its horns shrink and crowd together where the body is thin. */
export function ridgeOf({ spine }: Anatomy, ridge: Ridge): Horn[] {
  const { around = 0, rake = 0.6, flatten = 0.45, finish, lastLevel, taper, colours } = ridge;
  const total = spine[spine.length - 1].along;
  const thickest = Math.max(...spine.map((segment) => segment.from.halfDepth));
  const horns: Horn[] = [];
  for (let along = ridge.from * total; along < ridge.to * total; ) {
    const segment = spine.findLast((candidate) => candidate.along <= along) ?? spine[0];
    const span = subtract(segment.to.at, segment.from.at);
    const tangent = unit(span);
    const back: Vector = [0, tangent[2], -tangent[1]];
    const outwards = add(scale(back, Math.cos(toRadians(around))), LEFT, Math.sin(toRadians(around)));
    const bulk = 0.35 + 0.65 * Math.min(1, segment.from.halfDepth / (0.75 * thickest));
    const size = bulk * (0.8 + 0.35 * hashUnit(horns.length, around));
    const radius = ridge.radius * size;
    horns.push({
      kind: 'horn',
      at: add(segment.from.at, span, (along - segment.along) / length(span)),
      seat: outwards,
      reach: add(scale(outwards, radius * ridge.height), tangent, -radius * rake),
      across: cross(outwards, tangent),
      spans: taper === undefined ? 1 : 2,
      radius,
      flatten,
      taper,
      colours,
      finish,
      lastLevel,
    });
    along += ridge.spacing * size;
  }
  return horns;
}

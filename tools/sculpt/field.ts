import type { Shape, Station, Vector } from '#common/figures/source.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { BARE, mixPaint, type Paint, paintOf } from './paint.ts';
import { type Placement, placePoint } from './placement.ts';
import { capsule, ellipsoid, extrusion, type Primitive, smoothMin } from './primitives.ts';
import { segmentsThrough } from './spline.ts';
import { add, unit } from './vector.ts';

const DEFAULT_BLEND = 0.08;
const DEFAULT_SOFTNESS = 0.8;
const MAX_SEAT_STEPS = 2000;

/** One shape of a field. Its primitives join with no fillet, since fillets would bulge at every joint. */
export interface Solid {
  effect: 'adds' | 'carves' | 'paints';
  primitives: readonly Primitive[];
  blend: number;
  tint: { paint: Paint; softness: number; opacity: number } | null;
  /** Where the skin's pattern comes from. A limb gives the height of its root. */
  region: 'trunk' | 'head' | 'jaw' | { limbTop: number };
}

/** Solids applied in order, mirrored in x. */
export type Field = readonly Solid[];

function primitivesOf(shape: Shape, placement: Placement): Primitive[] {
  if (shape.kind === 'profile') return [extrusion(shape, placement)];
  if (shape.kind !== 'sweep') return [ellipsoid(shape, placement)];
  const stations = shape.stations.map(
    ([x, y, z, halfWidth, halfDepth, bone]): Station => [
      ...placePoint(placement, [x, y, z]),
      halfWidth * placement.scale,
      halfDepth * placement.scale,
      bone,
    ],
  );
  return segmentsThrough(stations, shape.bone ?? placement.bone).map(capsule);
}

const EFFECTS = { lump: 'adds', sweep: 'adds', profile: 'adds', hollow: 'carves', paint: 'paints' } as const;

export function solidOf(shape: Shape, placement: Placement, region: Solid['region']): Solid {
  const { colour, softness = DEFAULT_SOFTNESS, opacity = 1, blend = DEFAULT_BLEND } = shape;
  return {
    effect: EFFECTS[shape.kind],
    primitives: primitivesOf(shape, placement),
    blend: blend * placement.scale,
    tint: colour === undefined ? null : { paint: paintOf(colour), softness, opacity },
    region,
  };
}

function distanceToSolid(solid: Solid, x: number, y: number, z: number): number {
  let nearest = Infinity;
  for (const primitive of solid.primitives) nearest = Math.min(nearest, primitive.distance(x, y, z));
  return nearest;
}

export function distanceAt(field: Field, signedX: number, y: number, z: number): number {
  const x = Math.abs(signedX);
  let distance = Infinity;
  for (const solid of field) {
    if (solid.effect === 'adds') distance = smoothMin(distance, distanceToSolid(solid, x, y, z), solid.blend);
    if (solid.effect === 'carves')
      distance = -smoothMin(-distance, distanceToSolid(solid, x, y, z), solid.blend);
  }
  return distance;
}

/** The few primitives that shape the skin within `radius` of a point with x ≥ 0. */
export function narrowField(field: Field, [x, y, z]: Vector, radius: number): Field {
  const widestBlend = Math.max(...field.map((solid) => solid.blend));
  return field.flatMap((solid) => {
    const distances = solid.primitives.map((primitive) => primitive.distance(x, y, z));
    const nearest = Math.min(...distances);
    if (solid.effect === 'paints' || nearest > 2 * radius + widestBlend) return [];
    return {
      ...solid,
      primitives: solid.primitives.filter((_, index) => distances[index] < nearest + radius),
    };
  });
}

export function normalAt(field: Field, [x, y, z]: Vector, step: number): Vector {
  return unit([
    distanceAt(field, x + step, y, z) - distanceAt(field, x - step, y, z),
    distanceAt(field, x, y + step, z) - distanceAt(field, x, y - step, z),
    distanceAt(field, x, y, z + step) - distanceAt(field, x, y, z - step),
  ]);
}

/** The colour laid over the skin at a point on it. */
export function paintAt(field: Field, [x, y, z]: Vector, cell: number): Paint {
  let paint = BARE;
  for (const solid of field) {
    if (!solid.tint) continue;
    const bleed = solid.tint.softness * cell;
    // The skin lies on a solid that shapes it, and cuts through one that only paints it.
    const edge = solid.effect === 'paints' ? 0 : bleed * 1.2;
    const cover = smoothstep(edge + bleed, edge - bleed, distanceToSolid(solid, Math.abs(x), y, z));
    paint = mixPaint(paint, solid.tint.paint, cover * solid.tint.opacity);
  }
  return paint;
}

/** Walks from inside the flesh to the skin. */
export function seatOnSkin(field: Field, start: Vector, direction: Vector, cell: number): Vector {
  const heading = unit(direction);
  let point = start;
  for (let step = 0; step < MAX_SEAT_STEPS && distanceAt(field, ...point) < 0; step++) {
    point = add(point, heading, cell / 3);
  }
  return point;
}

import { extentOf } from '#common/collision/solid.ts';
import { groundDistance, length3, type Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import type { Prop } from '#common/props/prop.ts';
import type { PropCollider } from '#common/space/prop.ts';
import type { Obstacle } from './obstacles.ts';

type MeshCollider = Extract<PropCollider, { kind: 'mesh' }>;

/** Metres between the points that stand for an edge. */
const SAMPLE_STEP = 0.6;
/** A part is cut in two while it is this many times longer than wide, and over this many metres in radius. */
const ELONGATION = 1.7;
const LEAST_CUT_RADIUS = 0.8;
/** Several cylinders cost more than one, so they must free at least this share of the ground under it. */
const LEAST_FREED_SHARE = 0.4;
/** A part under this share of the whole height, such as a floor, stops only the small. */
const LOW_SHARE = 0.15;
/** Metres. The ground may rise under a prop, so anything lower than this counts as standing on it. */
const LEAST_HEADROOM = 2;

/** For each vertex, a number that it shares with all those joined to it. */
function numberParts({ vertices, triangles }: MeshCollider): number[] {
  const parents = Array.from({ length: vertices.length / 3 }, (_, vertex) => vertex);
  const rootOf = (vertex: number): number => {
    let root = vertex;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  for (const [corner, vertex] of triangles.entries())
    parents[rootOf(vertex)] = rootOf(triangles[corner - (corner % 3)]);
  return parents.map((_, vertex) => rootOf(vertex));
}

/** Points along the edges of each separate part of a mesh. */
function sampleParts(mesh: MeshCollider): Point[][] {
  const { vertices, triangles } = mesh;
  const partOf = numberParts(mesh);
  const parts = new Map<number, Point[]>();
  for (const [corner, from] of triangles.entries()) {
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
    const along = (axis: number, share: number): number =>
      lerp(vertices[from * 3 + axis], vertices[to * 3 + axis], share);
    const [dx, dy, dz] = [0, 1, 2].map((axis) => along(axis, 1) - along(axis, 0));
    const steps = Math.ceil(length3(dx, dy, dz) / SAMPLE_STEP);
    const points = parts.get(partOf[from]) ?? [];
    for (let step = 0; step < steps; step++)
      points.push({ x: along(0, step / steps), y: along(1, step / steps), z: along(2, step / steps) });
    parts.set(partOf[from], points);
  }
  return [...parts.values()];
}

function spanOf(points: readonly Point[], value: (point: Point) => number): [number, number] {
  return points.reduce<[number, number]>(
    ([least, most], point) => [Math.min(least, value(point)), Math.max(most, value(point))],
    [Infinity, -Infinity],
  );
}

/** One cylinder around a compact part, and a row of them along a long one. */
function cover(points: readonly Point[]): Obstacle[] {
  if (points.length === 0) return [];
  const x = lerp(...spanOf(points, (point) => point.x), 0.5);
  const z = lerp(...spanOf(points, (point) => point.z), 0.5);
  const offCentre = (point: Point): number => groundDistance(point, { x, z });
  const tip = points.reduce((furthest, point) => (offCentre(point) > offCentre(furthest) ? point : furthest));
  const radius = offCentre(tip);
  const [left, right] = spanOf(points, (point) => (point.x - x) * (tip.z - z) - (point.z - z) * (tip.x - x));
  const halfWidth = (right - left) / (2 * radius);
  const isTowardsTip = (point: Point): boolean =>
    (point.x - x) * (tip.x - x) + (point.z - z) * (tip.z - z) > 0;
  const rest = points.filter((point) => !isTowardsTip(point));
  if (radius > LEAST_CUT_RADIUS && radius > halfWidth * ELONGATION && rest.length > 0)
    return [...cover(points.filter(isTowardsTip)), ...cover(rest)];
  const [bottom, height] = spanOf(points, (point) => point.y);
  return [{ x, z, radius, height, headroom: bottom > LEAST_HEADROOM ? bottom : 0 }];
}

/** A collider as creatures meet it, around its own origin. They can walk through an arch, and along a log. */
export function footprintOf(collider: PropCollider | null): Obstacle[] {
  if (collider === null) return [];
  const { radius, top } = extentOf(collider);
  const whole = [{ x: 0, z: 0, radius, height: top }];
  if (collider.kind === 'trunk') return whole;
  const parts = sampleParts(collider).flatMap(cover);
  const standing = parts
    .filter(({ headroom, height }) => !headroom && height > top * LOW_SHARE)
    .reduce((area, part) => area + part.radius ** 2, 0);
  return standing < radius ** 2 * (1 - LEAST_FREED_SHARE) ? parts : whole;
}

/** Adds a prop's footprint to `out`, in the world's coordinates. */
export function placeFootprint(footprint: readonly Obstacle[], prop: Prop, out: Obstacle[]): void {
  const cosine = Math.cos(prop.yaw) * prop.scale;
  const sine = Math.sin(prop.yaw) * prop.scale;
  for (const { x, z, radius, height, headroom = 0 } of footprint) {
    out.push({
      x: prop.x + x * cosine + z * sine,
      z: prop.z - x * sine + z * cosine,
      radius: radius * prop.scale,
      height: height * prop.scale,
      headroom: headroom * prop.scale,
    });
  }
}

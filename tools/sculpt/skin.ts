import type { Vector } from '#common/figures/source.ts';
import { clamp, smoothstep } from '#common/math/scalar.ts';
import type { Anatomy, Volume } from './anatomy.ts';
import { distanceAt, type Field, normalAt, paintAt, type Solid } from './field.ts';
import { strongestWeights, type Vertex, type Weights } from './model.ts';
import { findBone } from './skeleton.ts';
import type { Segment } from './spline.ts';
import { add, dot, length, subtract, unit } from './vector.ts';

/** A bone's pull falls by e over this share of the local girth. */
const WEIGHT_SOFTNESS = 0.16;
const OCCLUSION_SAMPLES = 4;
/** By detail level, in cells: coarse meshes take broader normals, and are inflated to keep their bulk. */
const NORMAL_STEPS = [1, 2, 4];
const INFLATION = [0, 0.3, 1.1];

/** Where a point lies along and around the spine, averaged so that it has no seams. */
function spineCoordinates(spine: readonly Segment[], point: Vector): { along: number; dorsal: number } {
  let total = Number.MIN_VALUE;
  let along = 0;
  let dorsal = 0;
  for (const segment of spine) {
    const { at, halfWidth, halfDepth } = segment.from;
    const span = subtract(segment.to.at, at);
    const tangent = unit(span);
    const offset = subtract(point, at);
    const weight = length(span) / (dot(offset, offset) ** 4 + 1e-20);
    const outwards = unit([(offset[0] * halfDepth) / halfWidth, offset[1], offset[2]]);
    total += weight;
    along += weight * (segment.along + dot(offset, tangent));
    dorsal += weight * dot(outwards, [0, tangent[2], -tangent[1]]);
  }
  return { along: along / total, dorsal: dorsal / total };
}

function dorsalOf({ region }: Solid, point: Vector, normal: Vector, onSpine: number): number {
  if (region === 'trunk') return onSpine;
  if (region === 'head') return 0.25 + normal[1] * 0.75;
  if (region === 'jaw') return -0.28 + normal[1] * 0.5;
  const inwards = Math.min(0, normal[0] * Math.sign(point[0]));
  return 0.55 * smoothstep(region.limbTop * 0.55, region.limbTop * 1.15, point[1]) + inwards * 0.3;
}

function opennessAt(field: Field, point: Vector, normal: Vector, cell: number): number {
  let blocked = 0;
  for (let sample = 1; sample <= OCCLUSION_SAMPLES; sample++) {
    const reach = cell * 2.2 * sample ** 1.5;
    blocked += clamp(1 - (1.25 * distanceAt(field, ...add(point, normal, reach))) / reach, 0, 1);
  }
  return clamp(1 - (1.5 * blocked) / OCCLUSION_SAMPLES, 0, 1);
}

/** How strongly each bone and each solid claims a point: 1 for the nearest, fading with distance. */
function pullsAt(
  anatomy: Anatomy,
  field: Field,
  [x, y, z]: Vector,
): { bones: Map<number, number>; solids: Map<Solid, number> } {
  const claims = field
    .filter((solid) => solid.effect === 'adds')
    .flatMap((solid) =>
      solid.primitives.map((primitive) => ({ solid, primitive, gap: primitive.distance(Math.abs(x), y, z) })),
    );
  const nearest = claims.reduce((best, claim) => (claim.gap < best.gap ? claim : best));
  const softness = Math.max(anatomy.source.cell * 0.7, nearest.primitive.girth * WEIGHT_SOFTNESS);
  const bones = new Map<number, number>();
  const solids = new Map<Solid, number>();
  for (const { solid, primitive, gap } of claims) {
    const pull = Math.exp((nearest.gap - gap) / softness);
    if (pull < 0.005) continue;
    solids.set(solid, Math.max(solids.get(solid) ?? 0, pull));
    // Near the middle both sides pull, or the belly would tear as the legs pass.
    const ownSide = smoothstep(-2 * softness, 2 * softness, x);
    const left = findBone(anatomy.bones, primitive.bone, 1);
    const right = findBone(anatomy.bones, primitive.bone, -1);
    bones.set(left, Math.max(bones.get(left) ?? 0, left === right ? pull : pull * ownSide));
    if (left !== right) bones.set(right, Math.max(bones.get(right) ?? 0, pull * (1 - ownSide)));
  }
  return { bones, solids };
}

/** The weights of the body's skin at a point, for what grows from it. */
export function weightsAt(anatomy: Anatomy, point: Vector): Weights {
  return strongestWeights(pullsAt(anatomy, anatomy.volumes[0].field, point).bones);
}

export function skinVertex(
  anatomy: Anatomy,
  { field, finish }: Volume,
  point: Vector,
  level: number,
): Vertex {
  const { cell } = anatomy.source;
  const normal = normalAt(field, point, cell * NORMAL_STEPS[level]);
  const onSpine = spineCoordinates(anatomy.spine, point);
  const pulls = pullsAt(anatomy, field, point);
  let total = 0;
  let dorsal = 0;
  let plain = 0;
  for (const [solid, pull] of pulls.solids) {
    total += pull;
    dorsal += pull * dorsalOf(solid, point, normal, onSpine.dorsal);
    if (solid.region === 'head' || solid.region === 'jaw') plain += pull;
  }
  return {
    at: add(point, normal, cell * INFLATION[level]),
    normal,
    paint: paintAt(field, point, cell),
    finish,
    dorsal: dorsal / total,
    along: onSpine.along,
    openness: opennessAt(field, point, normal, cell),
    plain: plain / total,
    weights: strongestWeights(pulls.bones),
  };
}

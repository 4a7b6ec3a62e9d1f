import { type Camera, type Frustum, Sphere } from 'three';
import { length3 } from '#common/math/point.ts';
import { createAngle, solveAngle } from '#common/math/quick-trig.ts';
import { DETAIL_LEVELS } from '#common/space/figure.ts';
import type { Frame } from '../layer.ts';
import { type Budget, NOT_DRAWN } from './detail.ts';
import type { FigurePose } from './figure-pose.ts';
import type { Kit } from './kit.ts';
import type { Track } from './track.ts';

/** People count as this much larger, since players look at them most. */
const PERSON_IMPORTANCE = 2.5;
/** A figure counts as this much larger for each level that it already has, so that levels do not flicker. */
const LEVEL_LOYALTY = 0.12;
/** Poses reach this far beyond the sphere that holds a figure at rest. */
const BOUNDS_MARGIN = 1.35;

const bounds = new Sphere();
const yaw = createAngle();

export interface Hills {
  /** Whether they hide all of an upright cylinder from the camera. */
  isHidden?: (x: number, z: number, radius: number, top: number) => boolean;
}

/** A figure's radius over its distance, weighted by how much it matters. It also sets `bounds` around it. */
function sizeOf({ spec, isPerson }: Kit, pose: FigurePose, camera: Camera): number {
  const { centre, radius } = spec.bounds;
  yaw.radians = pose.yaw;
  solveAngle(yaw);
  const x = pose.x - yaw.sine * centre[2] * pose.scale;
  const y = pose.y + centre[1] * pose.scale;
  const z = pose.z - yaw.cosine * centre[2] * pose.scale;
  const eye = camera.position;
  bounds.center.set(x, y, z);
  bounds.radius = radius * pose.scale * BOUNDS_MARGIN;
  return (
    (radius * pose.scale * (isPerson ? PERSON_IMPORTANCE : 1)) /
    (length3(x - eye.x, y - eye.y, z - eye.z) + 0.1)
  );
}

export function isWorthFetching(kit: Kit, pose: FigurePose, camera: Camera, budget: Budget): boolean {
  return kit.isPerson || sizeOf(kit, pose, camera) > budget.leastSize;
}

/** Finds how large a figure looks, and whether it or its shadow can be seen. */
export function measure(
  track: Track,
  frame: Frame,
  shadowFrustum: Frustum,
  hills: Hills,
  budget: Budget,
): void {
  const { pose, kit, level } = track;
  const loyalty = level === NOT_DRAWN ? 1 : 1 + LEVEL_LOYALTY * (DETAIL_LEVELS - level);
  track.size = sizeOf(kit, pose, frame.camera) * loyalty;
  const { center, radius } = bounds;
  const isInFrame = track.size > budget.leastSize && frame.frustum.intersectsSphere(bounds);
  track.isInView =
    pose.firstPerson ||
    (isInFrame && hills.isHidden?.(center.x, center.z, radius, center.y + radius) !== true);
  track.isCasting = track.size > budget.sizes[1] / 2 && shadowFrustum.intersectsSphere(bounds);
}

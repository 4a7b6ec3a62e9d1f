import { Box3, Group, Vector3 } from 'three';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import type { Model } from './model.ts';
import { posedTriangles, type Surface } from './surfaces.ts';

const LEAST_METRES = 0.01;
/** Larger than this, a prop or a creature was surely made in other units. */
const MOST_METRES = { prop: 500, creature: 60, scene: IMPORT_LIMITS.metres };

export type Role = keyof typeof MOST_METRES;

/** For a file that states the wrong units or the wrong way up. */
export interface Corrections {
  /** Metres from its lowest point to its highest. */
  readonly height?: number;
  readonly up?: 'y' | 'z';
}

export function boundsOf(surfaces: readonly Surface[]): Box3 {
  return new Box3().setFromArray(posedTriangles(surfaces));
}

function checkSize({ x, y, z }: Vector3, role: Role): void {
  const longest = Math.max(x, y, z);
  if (!Number.isFinite(longest)) throw new Error('Some of its vertices are not numbers.');
  if (longest >= LEAST_METRES && longest <= MOST_METRES[role]) return;
  throw new Error(
    `It measures ${Number(longest.toPrecision(3))} m, and a ${role} may measure ${LEAST_METRES} to ${MOST_METRES[role]}. ` +
      'Check its units, or give its height with --height.',
  );
}

/** Corrects a model, and stands it on its origin. A scene keeps its place. Returns the new root. */
export function stand(
  { root }: Model,
  surfaces: readonly Surface[],
  role: Role,
  { height, up }: Corrections,
): Group {
  const stance = new Group().add(root);
  if (up === 'z') stance.rotation.x = -Math.PI / 2;
  stance.updateMatrixWorld(true);
  const box = boundsOf(surfaces);
  const scale = height === undefined ? 1 : height / (box.max.y - box.min.y || 1);
  box.set(box.min.multiplyScalar(scale), box.max.multiplyScalar(scale));
  checkSize(box.max.clone().sub(box.min), role);
  stance.scale.setScalar(scale);
  if (role !== 'scene') {
    const isOverOrigin = box.containsPoint(new Vector3(0, box.min.y, 0));
    if (!isOverOrigin) box.getCenter(stance.position).negate();
    stance.position.y = -box.min.y;
  } else if (Math.max(box.min.length(), box.max.length()) > IMPORT_LIMITS.metres) {
    throw new Error(`It reaches more than ${IMPORT_LIMITS.metres} m from its origin.`);
  }
  stance.updateMatrixWorld(true);
  return stance;
}

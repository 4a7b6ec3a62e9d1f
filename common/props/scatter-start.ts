import { wrapAngle } from '../math/angle.ts';
import { length2 } from '../math/point.ts';
import type { ScatterKind } from './scatter-rules.ts';

/** Metres around a spawn point that hold nothing solid, which leaves room for the camera too. */
const CLEARING_RADIUS = 6.5;
/** The first view stays open: nothing taller than this grows in a wedge ahead of a spawn point. */
const VIEW_BLOCKING_HEIGHT = 2.2;
const VIEW_LENGTH = 130;
const VIEW_SPREAD = 0.5;
const VIEW_HALF_WIDTH = 7;
const VIEW_BEHIND = 10;
const SERIES_TERMS = 10;

/** Spawn points by name, as a space gives them: yaw is in degrees. */
export type Spawns = Readonly<Record<string, { x: number; z: number; yaw: number }>>;

export interface Clearing {
  readonly x: number;
  readonly z: number;
  readonly aheadX: number;
  readonly aheadZ: number;
}

export interface SetPiece {
  readonly kind: ScatterKind;
  readonly x: number;
  readonly z: number;
  readonly scale: number;
}

/** By its power series, since engines disagree on the last digits of `Math.sin`. */
function sineOfDegrees(degrees: number): number {
  const angle = wrapAngle((degrees * Math.PI) / 180);
  let term = angle;
  let sum = angle;
  for (let step = 1; step < SERIES_TERMS; step++) {
    term *= (-angle * angle) / (2 * step * (2 * step + 1));
    sum += term;
  }
  return sum;
}

export function toClearing({ x, z, yaw }: Spawns[string]): Clearing {
  return { x, z, aheadX: -sineOfDegrees(yaw), aheadZ: -sineOfDegrees(yaw + 90) };
}

export function spoilsClearing(
  clearing: Clearing,
  kind: ScatterKind,
  x: number,
  z: number,
  scale: number,
): boolean {
  const dx = x - clearing.x;
  const dz = z - clearing.z;
  if (!kind.spec.pickup && length2(dx, dz) < CLEARING_RADIUS + kind.footprint * scale) return true;
  if (kind.spec.height * scale < VIEW_BLOCKING_HEIGHT) return false;
  const ahead = dx * clearing.aheadX + dz * clearing.aheadZ;
  const aside = Math.abs(dx * clearing.aheadZ - dz * clearing.aheadX);
  if (ahead < -VIEW_BEHIND || ahead > VIEW_LENGTH) return false;
  return aside < VIEW_HALF_WIDTH + Math.max(ahead, 0) * VIEW_SPREAD;
}

export function setPiecesAround(start: Clearing, kinds: readonly ScatterKind[]): SetPiece[] {
  return kinds.flatMap((kind) =>
    (kind.spec.scatter.atStart ?? []).map(([ahead, right, scale]) => ({
      kind,
      x: start.x + start.aheadX * ahead - start.aheadZ * right,
      z: start.z + start.aheadZ * ahead + start.aheadX * right,
      scale,
    })),
  );
}

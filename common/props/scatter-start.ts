import { toRadians, wrapAngle } from '../math/angle.ts';
import { length2 } from '../math/point.ts';
import type { Place, Spawn } from '../space/place.ts';
import type { ScatterKind } from './scatter-rules.ts';

/** Metres around a spawn point that hold nothing solid, which leaves room for the camera too. */
const CLEARING_RADIUS = 6.5;
/** No stray pick-up lies this near, where it would light up in the first view. */
const UNDERFOOT_RADIUS = 4;
/** The first view stays open: nothing taller than this grows in a wedge ahead of a spawn point. */
const VIEW_BLOCKING_HEIGHT = 2.2;
const VIEW_LENGTH = 130;
const VIEW_SPREAD = 0.5;
const VIEW_HALF_WIDTH = 7;
const VIEW_BEHIND = 10;
const SERIES_TERMS = 10;

/** Spawn points by name, as a space gives them: yaw is in degrees. */
export type Spawns = Readonly<Record<string, Spawn>>;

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
  /** Given where an author has stood it, which may be anywhere. */
  readonly y?: number;
  readonly yaw?: number;
}

/** By its power series, since engines disagree on the last digits of `Math.sin`. */
export function sineOfDegrees(degrees: number): number {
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
  const clear = kind.spec.pickup ? UNDERFOOT_RADIUS : CLEARING_RADIUS + kind.footprint * scale;
  if (length2(dx, dz) < clear) return true;
  if (kind.spec.height * scale < VIEW_BLOCKING_HEIGHT) return false;
  const ahead = dx * clearing.aheadX + dz * clearing.aheadZ;
  const aside = Math.abs(dx * clearing.aheadZ - dz * clearing.aheadX);
  if (ahead < -VIEW_BEHIND || ahead > VIEW_LENGTH) return false;
  return aside < VIEW_HALF_WIDTH + Math.max(ahead, 0) * VIEW_SPREAD;
}

/** A place in the space's own axes, with its yaw in radians. */
export function inSpace({ x, y, z, yaw, near }: Place, spawns: Spawns): Omit<Place, 'near'> {
  const origin = near === undefined ? { x: 0, z: 0, yaw: 0 } : spawns[near];
  const { aheadX, aheadZ } = near === undefined ? { aheadX: 0, aheadZ: -1 } : toClearing(origin);
  return {
    x: origin.x - aheadX * z - aheadZ * x,
    y,
    z: origin.z - aheadZ * z + aheadX * x,
    yaw: toRadians(origin.yaw + yaw),
  };
}

export function setPiecesOf(spawns: Spawns, kinds: readonly ScatterKind[]): SetPiece[] {
  return kinds.flatMap((kind) => {
    const { atStart = [], at = [] } = kind.spec.scatter;
    const aroundStart = (spawns.start ? atStart : []).map(([ahead, right, scale]) => {
      const { x, z } = inSpace({ x: right, z: -ahead, yaw: 0, near: 'start' }, spawns);
      return { kind, x, z, scale };
    });
    return [...aroundStart, ...at.map((place) => ({ kind, ...inSpace(place, spawns), scale: place.scale }))];
  });
}

import type { Head, Vector } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { add, pitched, ZERO } from './vector.ts';

/** The units and axes that a group of shapes and parts is written in, and the bone that they follow. */
export interface Placement {
  origin: Vector;
  scale: number;
  pitch: number;
  bone: string;
}

export const ON_BODY: Placement = { origin: ZERO, scale: 1, pitch: 0, bone: 'hips' };

export function onHead(head: Head, bone = 'head'): Placement {
  return { origin: head.at, scale: head.scale, pitch: toRadians(head.pitch), bone };
}

export function placeOffset(placement: Placement, offset: Vector): Vector {
  return add(ZERO, pitched(offset, placement.pitch), placement.scale);
}

export function placePoint(placement: Placement, point: Vector): Vector {
  return add(placement.origin, placeOffset(placement, point));
}

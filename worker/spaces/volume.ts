import { toLocal } from '#common/building/piece.ts';
import type { Land } from '#common/land/land.ts';
import type { Point } from '#common/math/point.ts';
import { inSpace, type Spawns } from '#common/props/scatter-start.ts';
import type { Trigger } from '#common/space/layout.ts';

/** A volume on the land reaches this far under it, so that a slope does not lead feet below it. */
const SUNK_METRES = 2;

/** Whether a move passes through a trigger's box. The whole way counts, so no fall is too fast for a thin one. */
export function crossesVolume(
  trigger: Trigger,
  spawns: Spawns,
  land: Land,
  move: { readonly from: Readonly<Point>; readonly to: Readonly<Point> },
): boolean {
  const { x, y, z, yaw } = inSpace(trigger, spawns);
  const place = { x, y: y ?? land.heightAt(x, z), z, yaw };
  const [from, to] = [toLocal(place, move.from), toLocal(place, move.to)];
  const [width, height, depth] = trigger.size;
  const spans = {
    x: [-width / 2, width / 2],
    y: [y === undefined ? -SUNK_METRES : 0, height],
    z: [-depth / 2, depth / 2],
  };
  let [enters, leaves] = [0, 1];
  for (const axis of ['x', 'y', 'z'] as const) {
    const [low, high] = spans[axis].map(
      (side) => (side - from[axis]) / (to[axis] - from[axis] || Number.MIN_VALUE),
    );
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return enters <= leaves;
}

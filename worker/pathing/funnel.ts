import type { GroundPoint } from '#common/math/point.ts';

/** An opening on the way, by its ends as a walker who goes through it sees them. */
export interface Gate {
  readonly leftX: number;
  readonly leftZ: number;
  readonly rightX: number;
  readonly rightZ: number;
}

/** Positive if, seen from `from`, the second point is to the right of the first. */
function rightOf(
  from: GroundPoint,
  firstX: number,
  firstZ: number,
  secondX: number,
  secondZ: number,
): number {
  return (firstX - from.x) * (secondZ - from.z) - (firstZ - from.z) * (secondX - from.x);
}

/** The corners of the shortest line from `start` through every gate in turn, with both of its ends. */
export function pullTaut(start: GroundPoint, way: readonly Gate[], goal: GroundPoint): GroundPoint[] {
  const gates = [...way, { leftX: goal.x, leftZ: goal.z, rightX: goal.x, rightZ: goal.z }];
  let corner: GroundPoint = { x: start.x, z: start.z };
  const path = [corner];
  // The gates whose ends bound the view from the last corner.
  let left = 0;
  let right = 0;
  for (let next = 1; next < gates.length; next++) {
    const gate = gates[next];
    const { leftX, leftZ } = gates[left];
    const { rightX, rightZ } = gates[right];
    const turnsLeft = rightOf(corner, leftX, leftZ, gate.rightX, gate.rightZ) < 0;
    if (turnsLeft || rightOf(corner, rightX, rightZ, gate.leftX, gate.leftZ) > 0) {
      corner = turnsLeft ? { x: leftX, z: leftZ } : { x: rightX, z: rightZ };
      path.push(corner);
      next = left = right = (turnsLeft ? left : right) + 1;
      continue;
    }
    if (rightOf(corner, leftX, leftZ, gate.leftX, gate.leftZ) >= 0) left = next;
    if (rightOf(corner, rightX, rightZ, gate.rightX, gate.rightZ) <= 0) right = next;
  }
  path.push({ x: goal.x, z: goal.z });
  return path;
}

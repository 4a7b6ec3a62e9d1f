import { Matrix4, Quaternion, Vector3 } from 'three';
import { yawTowards } from '#common/math/angle.ts';
import { length2, type Point } from '#common/math/point.ts';
import type { Aim } from '#common/rules/reach.ts';

const UP = new Vector3(0, 1, 0);
/** Metres above the ground. */
const LOWEST_EYES = 0.35;

const turn = new Quaternion();
const scratch = new Vector3();

/** How the player's room lies in the world. It turns about the head. */
export interface Rig {
  yaw: number;
  /** Takes the head's new place in the room, and returns how far it has moved in the world. */
  track(head: DOMPointReadOnly): Readonly<Point>;
  /** Puts the head over `feet`. At its first height, the eyes are `eyeHeight` above them. */
  stand(feet: Readonly<Point>, eyeHeight: number): void;
  toWorld(transform: XRRigidTransform, out: Matrix4): Matrix4;
}

export function createRig(yaw: number): Rig {
  const roomToWorld = new Matrix4();
  const head = new Vector3();
  let firstHeight: number | null = null;

  const rig: Rig = {
    yaw,
    track(position) {
      if (firstHeight === null) head.copy(position);
      firstHeight ??= position.y;
      scratch.copy(position).sub(head).applyAxisAngle(UP, rig.yaw);
      head.copy(position);
      return scratch;
    },
    stand(feet, eyeHeight) {
      const rise = head.y - (firstHeight ?? 0);
      scratch.copy(head).applyQuaternion(turn.setFromAxisAngle(UP, rig.yaw)).negate().add(feet);
      scratch.y += Math.max(eyeHeight + rise, LOWEST_EYES);
      roomToWorld.makeRotationFromQuaternion(turn).setPosition(scratch);
    },
    toWorld: (transform, out) => out.fromArray(transform.matrix).premultiply(roomToWorld),
  };
  return rig;
}

/** Where the -z of a matrix points. */
export function aimOf({ elements }: Matrix4): Aim {
  const [x, y, z] = [-elements[8], -elements[9], -elements[10]];
  return { yaw: yawTowards(x, z), pitch: Math.atan2(y, length2(x, z)) };
}

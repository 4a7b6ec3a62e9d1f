import { Frustum, Quaternion, Vector3 } from 'three';
import { toRadians } from '#common/math/angle.ts';
import { length3 } from '#common/math/point.ts';
import type { LandLayer } from '../land/land-layer.ts';
import type { Frame } from '../layer.ts';

/** Instance lists are filled for a view this much larger than the camera's, and last until it leaves that. */
export const SLACK_METRES = 0.8;
const SLACK_RADIANS = toRadians(3);
/** The shadow map also moves with the sun, and swings ahead of the camera as that turns. */
const SHADOW_SLACK_METRES = 3;
const LONGEST_SECONDS = 0.5;

export type Hills = Pick<LandLayer, 'isHidden' | 'horizon'>;

/** The view that the instance lists were last filled for. */
export interface Outlook {
  readonly eye: Vector3;
  readonly isHidden: Hills['isHidden'];
  isStale(frame: Frame): boolean;
  capture(frame: Frame, shadowFrustum: Frustum): void;
  distanceTo(x: number, y: number, z: number): number;
  sees(x: number, y: number, z: number, radius: number): boolean;
  /** Whether a shadow of something here can fall in the shadow map. */
  lights(x: number, y: number, z: number, radius: number): boolean;
}

function touches({ planes }: Frustum, x: number, y: number, z: number, radius: number): boolean {
  for (let index = 0; index < planes.length; index++) {
    const { normal, constant } = planes[index];
    if (normal.x * x + normal.y * y + normal.z * z + constant < -radius) return false;
  }
  return true;
}

export function createOutlook({ isHidden, horizon }: Hills): Outlook {
  const eye = new Vector3(Infinity, 0, 0);
  const facing = new Quaternion();
  const view = new Frustum();
  const light = new Frustum();
  let hiddenBy = horizon();
  let lens = 0;
  let capturedAt = 0;

  function distanceTo(x: number, y: number, z: number): number {
    return length3(x - eye.x, y - eye.y, z - eye.z);
  }

  return {
    eye,
    isHidden,
    distanceTo,
    isStale: ({ camera, seconds }) =>
      camera.position.distanceTo(eye) > SLACK_METRES ||
      camera.quaternion.angleTo(facing) > SLACK_RADIANS ||
      camera.fov * camera.aspect !== lens ||
      horizon() !== hiddenBy ||
      seconds - capturedAt > LONGEST_SECONDS,
    capture({ camera, frustum, seconds }, shadowFrustum) {
      eye.copy(camera.position);
      facing.copy(camera.quaternion);
      view.copy(frustum);
      light.copy(shadowFrustum);
      lens = camera.fov * camera.aspect;
      hiddenBy = horizon();
      capturedAt = seconds;
    },
    sees: (x, y, z, radius) =>
      touches(view, x, y, z, radius + SLACK_METRES + distanceTo(x, y, z) * SLACK_RADIANS),
    lights: (x, y, z, radius) => touches(light, x, y, z, radius + SHADOW_SLACK_METRES),
  };
}

import { MAX_BONES } from '../space/figure.ts';
import type { Pose } from './pose.ts';
import type { Rig } from './rig.ts';

/** The top three rows of each bone's matrix, a texel for each. */
export const FLOATS_PER_BONE = 12;
export const FLOATS_PER_POSE: number = MAX_BONES * FLOATS_PER_BONE;

/** Writes, for each bone of a solved pose, the matrix that carries a vertex from rest to that pose. */
export function writeBoneMatrices(rig: Rig, pose: Pose, out: Float32Array, start: number): void {
  for (let bone = 0; bone < rig.rest.length; bone++) {
    const { x, y, z, w } = pose.facings[bone];
    const rest = rig.rest[bone];
    const swell = rig.back.includes(bone) ? 1 + pose.breath : 1;
    const at = start + bone * FLOATS_PER_BONE;
    out[at] = (1 - 2 * (y * y + z * z)) * swell;
    out[at + 1] = 2 * (x * y - z * w) * swell;
    out[at + 2] = 2 * (x * z + y * w) * swell;
    out[at + 4] = 2 * (x * y + z * w) * swell;
    out[at + 5] = (1 - 2 * (x * x + z * z)) * swell;
    out[at + 6] = 2 * (y * z - x * w) * swell;
    out[at + 8] = 2 * (x * z - y * w) * swell;
    out[at + 9] = 2 * (y * z + x * w) * swell;
    out[at + 10] = (1 - 2 * (x * x + y * y)) * swell;
    for (let axis = 0; axis < 3; axis++) {
      const row = at + axis * 4;
      const moved = out[row] * rest.x + out[row + 1] * rest.y + out[row + 2] * rest.z;
      out[row + 3] = pose.joints[bone].getComponent(axis) - moved;
    }
  }
}

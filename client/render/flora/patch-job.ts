import type { Frame } from '../layer.ts';
import type { Errands } from './errands.ts';

/** Tiles arrive in bursts, so new land repeats a job at most this often. */
const LAND_SETTLING_SECONDS = 1;
/** The camera leaves a patch a little beyond its edge, so that pacing there costs nothing. */
const PATCH_REACH = 0.6;

/** A job in the helper worker that is run again whenever the camera's patch changes, or the land. */
export interface PatchJob {
  follow(frame: Frame, landRevision: number): void;
  outdate(): void;
}

export function createPatchJob<Result>(
  errands: Errands,
  patchMetres: number,
  start: (x: number, z: number) => Promise<Result>,
  use: (result: Result) => void,
): PatchJob {
  const last = { x: Infinity, z: 0, landRevision: 0, seconds: 0 };
  let isRunning = false;
  let isOutdated = false;

  return {
    follow({ camera: { position }, seconds }, landRevision) {
      const strayed = Math.max(Math.abs(position.x - last.x), Math.abs(position.z - last.z));
      const hasMoved = strayed > patchMetres * PATCH_REACH;
      const hasNewLand = landRevision !== last.landRevision && seconds - last.seconds > LAND_SETTLING_SECONDS;
      if (isRunning || !(hasMoved || hasNewLand || isOutdated)) return;
      last.x = Math.round(position.x / patchMetres) * patchMetres;
      last.z = Math.round(position.z / patchMetres) * patchMetres;
      last.landRevision = landRevision;
      last.seconds = seconds;
      isRunning = true;
      isOutdated = false;
      // The last result serves while the camera is still beside its patch.
      errands.run(start(last.x, last.z), strayed > patchMetres * 2, (result) => {
        isRunning = false;
        use(result);
      });
    },
    outdate() {
      isOutdated = true;
    },
  };
}

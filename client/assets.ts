import { type Remote, transfer } from 'comlink';
import type { LoadFile } from '#common/space/files.ts';
import type { Jobs } from './jobs/jobs.worker.ts';
import { type LoadMesh, toGeometry } from './render/load-mesh.ts';

/** How the layers of the picture get a space's files, and help with heavy work. */
export interface Assets {
  /** It retries, and a download that still fails is also shown to the player: callers need not report it. */
  loadFile: LoadFile;
  loadMesh: LoadMesh;
  jobs: Remote<Jobs>;
}

export function createAssets(loadFile: LoadFile, jobs: Remote<Jobs>): Assets {
  return {
    loadFile,
    jobs,
    async loadMesh(fileName) {
      const file = await loadFile(fileName);
      return toGeometry(await jobs.decodeMesh(transfer(file, [file.buffer])));
    },
  };
}

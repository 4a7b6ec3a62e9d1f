import { expose, transfer } from 'comlink';
import { decodeMesh } from '#bake/mesh-file.ts';
import { buffersOf, type MeshData } from '#common/mesh.ts';
import { createSiteJobs } from '../render/sites/site-jobs.ts';
import { createFloraJobs } from './flora-jobs.ts';
import { createLandJobs } from './land-jobs.ts';
import { createMapJobs } from './map-jobs.ts';

const landJobs = createLandJobs();

const jobs = {
  ...landJobs.api,
  ...createFloraJobs(() => landJobs.land()),
  ...createMapJobs(() => landJobs.land()),
  ...createSiteJobs(() => landJobs.land()),
  async decodeMesh(file: Uint8Array): Promise<MeshData> {
    const mesh = await decodeMesh(file);
    return transfer(mesh, buffersOf(mesh));
  },
};

export type Jobs = typeof jobs;

expose(jobs);

import { transfer } from 'comlink';
import type { Solid } from '#common/collision/solid.ts';
import type { Land } from '#common/land/land.ts';
import { buffersOf } from '#common/mesh.ts';
import { solidsOf } from '#common/sites/site-solids.ts';
import type { Site } from '#common/space/site.ts';
import type { SiteMesh } from './draft.ts';
import { meshSite } from './mesh-site.ts';

export interface SiteJobs {
  /** The land under the site must be ready. */
  meshSite(site: Site): Promise<SiteMesh>;
  solidsOfSite(site: Site): Promise<Solid[]>;
}

export function createSiteJobs(currentLand: () => Land): SiteJobs {
  return {
    meshSite(site) {
      const mesh = meshSite(site, currentLand());
      return Promise.resolve(transfer(mesh, buffersOf(mesh)));
    },
    solidsOfSite: (site) => Promise.resolve(solidsOf(site)),
  };
}

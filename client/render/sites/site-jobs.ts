import { transfer } from 'comlink';
import type { Land } from '#common/land/land.ts';
import { buffersOf } from '#common/mesh.ts';
import type { Site } from '#common/space/site.ts';
import type { SiteMesh } from './draft.ts';

export interface SiteJobs {
  /** The land under the site must be ready. */
  meshSite(site: Site): Promise<SiteMesh>;
}

export function createSiteJobs(currentLand: () => Land): SiteJobs {
  return {
    async meshSite(site) {
      const { meshSite } = await import('./mesh-site.ts');
      const mesh = meshSite(site, currentLand());
      return transfer(mesh, buffersOf(mesh));
    },
  };
}

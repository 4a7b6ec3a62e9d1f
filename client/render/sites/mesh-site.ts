import type { Land } from '#common/land/land.ts';
import type { Site } from '#common/space/site.ts';
import { meshCave } from './cave-mesh.ts';
import { meshPools } from './pools-mesh.ts';
import type { SiteMesh } from './draft.ts';

export function meshSite(site: Site, land: Land): SiteMesh {
  return site.kind === 'cave' ? meshCave(site, land) : meshPools(site);
}

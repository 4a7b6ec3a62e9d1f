import { BufferGeometry, type Material, Mesh } from 'three';
import { cellsAround } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { SITE_RADIUS } from '#common/sites/cave-plan.ts';
import { keepSolids } from '#common/sites/site-solids.ts';
import type { Site } from '#common/space/site.ts';
import { toGeometry } from '../load-mesh.ts';
import type { SiteMesh } from './draft.ts';
import type { SiteJobs } from './site-jobs.ts';

/** A mesh is kept until the eye is this much further off than where it is first made. */
const KEEPING_FACTOR = 1.1;

export function nearestOf<Kind extends Site>(
  sites: readonly Kind[],
  eye: GroundPoint,
  reach: number,
): Kind | null {
  let nearest: Kind | null = null;
  for (const site of sites) {
    if (groundDistance(site, eye) < (nearest ? groundDistance(nearest, eye) : reach)) nearest = site;
  }
  return nearest;
}

/** One mesh, which holds whichever of some sites is nearest. */
export interface NearestSite<Kind extends Site> {
  readonly mesh: Mesh;
  /** What the mesh holds now. */
  readonly shown: { readonly site: Kind; readonly parts: SiteMesh } | null;
  follow(eye: GroundPoint, reach: number): void;
  /** Whether the eye is too far from every site to miss one, or the mesh holds it. */
  isSettled(eye: GroundPoint): boolean;
  dispose(): void;
}

export function createNearestSite<Kind extends Site>(
  sites: readonly Kind[],
  material: Material,
  land: Land,
  jobs: SiteJobs,
): NearestSite<Kind> {
  const mesh = new Mesh(new BufferGeometry(), material);
  mesh.visible = false;
  const cells: number[] = [];
  let shown: NearestSite<Kind>['shown'] = null;
  let wanted: Kind | null = null;

  function release(): void {
    mesh.geometry.dispose();
    mesh.geometry = new BufferGeometry();
    mesh.visible = false;
    shown = wanted = null;
  }

  async function load(site: Kind): Promise<void> {
    wanted = site;
    const [parts, solids] = await Promise.all([jobs.meshSite(site), jobs.solidsOfSite(site)]);
    keepSolids(site, solids);
    if (wanted !== site) return;
    mesh.geometry.dispose();
    // The layer rewrites the geometry's indices from those of `parts`.
    mesh.geometry = toGeometry({ ...parts, indices: parts.indices.slice() });
    mesh.visible = true;
    shown = { site, parts };
  }

  const isGroundReady = ({ x, z }: Site): boolean =>
    cellsAround(land.grid, x, z, SITE_RADIUS, cells).every((cell) => land.isReady(cell));

  return {
    mesh,
    get shown() {
      return shown;
    },
    follow(eye, reach) {
      const site = nearestOf(sites, eye, wanted ? reach * KEEPING_FACTOR : reach);
      if (site === wanted) return;
      if (!site) release();
      else if (isGroundReady(site)) void load(site);
    },
    isSettled(eye) {
      const site = nearestOf(sites, eye, SITE_RADIUS);
      return !site || site === shown?.site;
    },
    dispose() {
      release();
      material.dispose();
    },
  };
}

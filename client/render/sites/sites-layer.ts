import { Color, Group, Vector3 } from 'three';
import type { Land } from '#common/land/land.ts';
import { groundDistance } from '#common/math/point.ts';
import { darknessAt, SITE_RADIUS } from '#common/sites/cave-plan.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { Layer } from '../layer.ts';
import type { Quality } from '../quality.ts';
import fracture from '../shaders/fracture.glsl?raw';
import type { Stage } from '../stage.ts';
import caveFragment from './cave.frag.glsl?raw';
import type { SiteMesh } from './draft.ts';
import { chooseFacing, FACING_SLACK_METRES } from './facing.ts';
import { createNearestSite, nearestOf } from './nearest-site.ts';
import poolsFragment from './pools.frag.glsl?raw';
import vertex from './site.vert.glsl?raw';
import type { SiteJobs } from './site-jobs.ts';
import { createSteam } from './steam.ts';

interface Detail {
  /** The most that a cave draws in one pass. */
  readonly triangles: number;
  readonly caveMetres: number;
  readonly castsShadow: boolean;
  readonly puffs: number;
}

export const SITE_DETAILS: Record<Quality, Detail> = {
  minimal: { triangles: 3900, caveMetres: 600, castsShadow: false, puffs: 14 },
  low: { triangles: 6000, caveMetres: 900, castsShadow: false, puffs: 24 },
  medium: { triangles: 12_400, caveMetres: 1200, castsShadow: true, puffs: 36 },
  high: { triangles: 29_000, caveMetres: 1200, castsShadow: true, puffs: 48 },
};
const POOLS_METRES = 330;
const STEAM_METRES = 1500;
/** Past this distance from the mouth, nothing that stands or hangs in the cave can be made out. */
const FURNISHED_METRES = 140;

/** The nearest cave, the nearest tar pit or hot spring, and the volcano's smoke. It also tells the stage how dark it is. */
export function createSitesLayer(
  stage: Stage,
  { sites = [], crater }: Pick<LandSpec, 'sites' | 'crater'>,
  land: Land,
  jobs: SiteJobs,
): Layer {
  const uniforms = { uGlow: { value: new Color() }, uDarkness: { value: 0 } };
  const allPools = sites.filter((site) => site.kind !== 'cave');
  const cave = createNearestSite(
    sites.filter((site) => site.kind === 'cave'),
    stage.createMaterial({
      name: 'cave',
      vertex,
      fragment: fracture + caveFragment,
      uniforms,
      shadow: 'solid',
    }),
    land,
    jobs,
  );
  const poolsMaterial = stage.createMaterial({ name: 'pools', vertex, fragment: poolsFragment });
  const pools = createNearestSite(allPools, poolsMaterial, land, jobs);
  const steam = createSteam(stage);
  const eye = stage.camera.position;
  const chosen = { key: '', from: new Vector3() };
  let glow = '';
  // Distant sites wait for play to start, so that their code is not in its way.
  let looksFar = false;

  function chooseFaces(parts: SiteMesh, detail: Detail, first: number, end: number): void {
    const { geometry } = cave.mesh;
    const key = `${stage.quality} ${geometry.id} ${first} ${end}`;
    const hasMoved = eye.distanceTo(chosen.from) > FACING_SLACK_METRES;
    // The sun sees the faces that the eye does not.
    const keepsAll = detail.castsShadow;
    if (!geometry.index || (key === chosen.key && (keepsAll || !hasMoved))) return;
    chosen.key = key;
    chosen.from.copy(eye);
    const faces = parts.indices.subarray(first, end);
    const out = geometry.index.array.subarray(0, Math.min(faces.length, 3 * detail.triangles));
    if (keepsAll) out.set(faces.subarray(0, out.length));
    geometry.setDrawRange(0, keepsAll ? out.length : chooseFacing(parts, faces, eye, out));
    geometry.index.needsUpdate = true;
  }

  function dressCave(detail: Detail, darkness: number): void {
    if (!cave.shown) return;
    const { site, parts } = cave.shown;
    if (glow !== site.glow) uniforms.uGlow.value.set((glow = site.glow));
    const metres = groundDistance(site, eye);
    const isFurnished = darkness > 0 || metres < FURNISHED_METRES;
    const end = isFurnished ? parts.indices.length : parts.essential;
    chooseFaces(parts, detail, darkness > 0 ? parts.outer : 0, end);
    cave.mesh.castShadow = detail.castsShadow && darkness < 1 && metres < SITE_RADIUS;
  }

  return {
    object: new Group().add(cave.mesh, pools.mesh, steam.mesh),
    update({ seconds }) {
      const detail = SITE_DETAILS[stage.quality];
      const darkness = darknessAt(sites, eye);
      looksFar ||= stage.isSettled();
      uniforms.uDarkness.value = darkness;
      stage.setDarkness(darkness);
      cave.follow(eye, looksFar ? detail.caveMetres : SITE_RADIUS);
      pools.follow(eye, looksFar ? POOLS_METRES : SITE_RADIUS);
      dressCave(detail, darkness);
      steam.show(nearestOf(allPools, eye, STEAM_METRES), crater, darkness === 1 ? 0 : detail.puffs, seconds);
    },
    isSettled: () => cave.isSettled(eye) && pools.isSettled(eye),
    dispose() {
      cave.dispose();
      pools.dispose();
      steam.dispose();
    },
  };
}

import { extentOf, placeSolid, type Solid } from '../collision/solid.ts';
import { length2 } from '../math/point.ts';
import type { Site } from '../space/site.ts';
import { meshBed } from './basin.ts';
import { SITE_RADIUS } from './cave-plan.ts';
import { meshRock } from './cave-rock.ts';
import { formationsOf } from './formations.ts';
import type { Surface } from './surface-nets.ts';

/** A surface is cut into squares this wide, so that a body tests few of its triangles. */
const PATCH_METRES = 8;
/** A formation narrows as it rises, so a body is stopped at this share of its foot. */
const FORMATION_GIRTH = 0.7;

function cutIntoPatches({ points, indices }: Surface): Solid[] {
  const patches = new Map<string, { x: number; y: number; z: number; vertices: number[] }>();
  for (let first = 0; first < indices.length; first += 3) {
    const [firstX, y, firstZ] = points[indices[first]];
    const x = Math.round(firstX / PATCH_METRES) * PATCH_METRES;
    const z = Math.round(firstZ / PATCH_METRES) * PATCH_METRES;
    const patch = patches.get(`${x} ${z}`) ?? { x, y, z, vertices: [] };
    patches.set(`${x} ${z}`, patch);
    for (const corner of indices.slice(first, first + 3)) {
      patch.vertices.push(points[corner][0] - x, points[corner][1] - patch.y, points[corner][2] - z);
    }
  }
  return Array.from(patches.values(), ({ vertices, ...origin }) => {
    const triangles = Array.from({ length: vertices.length / 3 }, (_, corner) => corner);
    const collider = { kind: 'mesh' as const, vertices, triangles };
    return placeSolid(collider, extentOf(collider), { ...origin, yaw: 0, scale: 1 });
  });
}

export function solidsOf(site: Site): Solid[] {
  if (site.kind !== 'cave') return site.basins.flatMap((basin) => cutIntoPatches(meshBed(site, basin)));
  const formations = formationsOf(site).map(({ x, y, z, radius, height }) => ({
    x,
    z,
    radius: radius * FORMATION_GIRTH,
    bottom: y - 1,
    top: y + height,
    triangles: null,
    climbable: false,
  }));
  return [...cutIntoPatches(meshRock(site)), ...formations];
}

const meshed = new WeakMap<Site, readonly Solid[]>();

/** Takes a site's solids from whoever had time to make them, so that no frame has to. */
export function keepSolids(site: Site, solids: readonly Solid[]): readonly Solid[] {
  meshed.set(site, solids);
  return solids;
}

export type AddSolids = (x: number, z: number, radius: number, near: Solid[]) => void;

/** Adds the rock of any site within `radius` of a spot. A site is meshed when it is first approached. */
export function createSiteSolids(sites: readonly Site[]): AddSolids {
  return (x, z, radius, near) => {
    for (const site of sites) {
      if (length2(site.x - x, site.z - z) > SITE_RADIUS + radius) continue;
      for (const solid of meshed.get(site) ?? keepSolids(site, solidsOf(site))) {
        if (length2(solid.x - x, solid.z - z) <= solid.radius + radius) near.push(solid);
      }
    }
  };
}

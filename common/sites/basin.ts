import { noise } from '../land/noise.ts';
import { TAU } from '../math/scalar.ts';
import type { Basin, Pools } from '../space/site.ts';
import type { Surface } from './surface-nets.ts';

export const BASIN_SIDES = 20;
/** How far the outline wanders, as a share of the radius. */
const LOBES = 0.24;
/** Metres under the site's ground at which a basin's wall ends. */
const FOOT_METRES = 0.5;
const WADING_METRES = 0.3;

/** Each ring of a basin's wall, from the brim outwards: metres past the brim, and above the surface. */
const WALLS = {
  spring: [
    [0, 0],
    [0.22, 0.1],
    [0.55, -0.25],
  ],
  tar: [
    [0, 0],
    [0.5, 0.12],
    [1.3, -0.05],
  ],
} as const;
/** Metres outwards for each metre down, from the last ring to the ground. */
const FOOT_SPREAD = { spring: 0.22, tar: 3 };

/** The first point is the middle of the surface. Rings of `BASIN_SIDES` follow, starting with the brim. */
export function meshBasin(site: Pools, basin: Basin): Surface {
  const wall = WALLS[site.kind];
  const drop = basin.y - site.y + FOOT_METRES;
  const rings = [...wall, [wall[2][0] + drop * FOOT_SPREAD[site.kind], -drop]];
  const surface: Surface = { points: [[basin.x, basin.y, basin.z]], indices: [] };
  for (const [ring, [beyond, above]] of rings.entries()) {
    for (let side = 0; side < BASIN_SIDES; side++) {
      const east = Math.cos((TAU * side) / BASIN_SIDES);
      const north = Math.sin((TAU * side) / BASIN_SIDES);
      const radius = basin.radius * (1 + LOBES * noise(basin.x + 1.4 * east, basin.z + 1.4 * north)) + beyond;
      const own =
        surface.points.push([basin.x + east * radius, basin.y + above, basin.z - north * radius]) - 1;
      const next = own - side + ((side + 1) % BASIN_SIDES);
      if (ring === 0) surface.indices.push(0, own, next);
      else surface.indices.push(own - BASIN_SIDES, own, next, own - BASIN_SIDES, next, next - BASIN_SIDES);
    }
  }
  return surface;
}

/** The same shape with its surface sunk to the bed, which is what feet meet. */
export function meshBed(site: Pools, basin: Basin): Surface {
  const surface = meshBasin(site, basin);
  for (const point of surface.points.slice(0, 1 + BASIN_SIDES)) point[1] -= WADING_METRES;
  return surface;
}

import { type GroundPoint, length2 } from '#common/math/point.ts';
import { type Random, randomBetween } from '#common/math/random.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Basin, Pools } from '#common/space/site.ts';
import { fieldAt, forEachSampleNear } from '../field.ts';
import {
  anyHeading,
  isDry,
  LEAST_HEIGHT,
  rounded,
  type SiteGround,
  stepFrom,
  turned,
} from './site-ground.ts';

/** Turning by the golden angle packs basins as evenly as seeds in a sunflower. */
const GOLDEN_HALF_TANGENT = 2.572;
/** The ground is level within `level` metres, and back to its own shape by `blended`. */
const GROUND = { level: 26, blended: 50 };

/** Basins spiral outwards, in a hollow `sunk` deep so that a walker sees into them.
 * `top` and `bottom` are the first and the last one's heights over the ground. */
const LAYOUTS = {
  spring: {
    biome: 'hot-spring',
    bare: 30,
    count: 17,
    spread: 4.2,
    first: 4.4,
    radii: [3.6, 5],
    sunk: 3.4,
    top: 2.7,
    bottom: 0.4,
  },
  tar: {
    biome: 'tar-pit',
    bare: 32,
    count: 5,
    spread: 10,
    first: 11,
    radii: [3.5, 6.5],
    sunk: 1.6,
    top: 0.26,
    bottom: 0.26,
  },
};
/** The lesser tar pits lie clear of the first. */
const TAR_OFFSET = 2.6;

export function draftPools(
  random: Random,
  { ground }: SiteGround,
  at: GroundPoint,
  kind: Pools['kind'],
): Pools {
  const { count, spread, first, radii, sunk, top, bottom } = LAYOUTS[kind];
  const y = rounded(Math.max(LEAST_HEIGHT, fieldAt(ground, at.x, at.z) - sunk));
  const basins: Basin[] = [{ ...at, y: y + top, radius: first }];
  let heading = anyHeading(random);
  for (let index = 1; index < count; index++) {
    heading = turned(heading, GOLDEN_HALF_TANGENT);
    const metres = spread * Math.sqrt(kind === 'tar' ? TAR_OFFSET + 1 + index / 3 : index);
    basins.push({
      ...stepFrom(at, heading, metres),
      y: y + lerp(top, bottom, index / (count - 1)),
      radius: rounded(randomBetween(random, radii[0], radii[1])),
    });
  }
  return {
    kind,
    ...at,
    y,
    basins: basins.map((basin) => ({ ...basin, y: Math.round(basin.y * 100) / 100 })),
  };
}

/** The most that the ground would have to move, in metres. Infinite in water. */
export function poolsMisfit(pools: Pools, land: SiteGround): number {
  let misfit = 0;
  forEachSampleNear(land.ground, pools, GROUND.blended, (index, x, z) => {
    const metres = length2(x - pools.x, z - pools.z);
    if (metres < GROUND.blended && !isDry(land, index)) misfit = Infinity;
    else if (metres < GROUND.level)
      misfit = Math.max(misfit, Math.abs(land.ground.values[index] - pools.y - LAYOUTS[pools.kind].sunk));
  });
  return misfit;
}

export function levelPools(
  pools: Pools,
  { ground, covers }: SiteGround,
  biomeNames: readonly string[],
): void {
  const { biome, bare } = LAYOUTS[pools.kind];
  forEachSampleNear(ground, pools, GROUND.blended, (index, x, z) => {
    const metres = length2(x - pools.x, z - pools.z);
    ground.values[index] = lerp(
      pools.y,
      ground.values[index],
      smoothstep(GROUND.level, GROUND.blended, metres),
    );
    if (metres < bare) covers[index] = biomeNames.indexOf(biome);
  });
}

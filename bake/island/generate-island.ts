import { finestSpan } from '#common/land/pyramid.ts';
import type { GroundPoint, Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import type { Places } from '#common/space/land.ts';
import type { Site } from '#common/space/site.ts';
import type { LandSamples } from '../tiles/cut-tiles.ts';
import { assignBiomes, requireBiomes } from './biomes.ts';
import { createField, ISLAND_SIZE } from './field.ts';
import { mapRegions, shapeGround } from './landforms.ts';
import { planIsland } from './layout.ts';
import { raiseRelief } from './relief.ts';
import { addSites } from './sites/add-sites.ts';
import { addPlaces } from './sites/places.ts';
import { openCrater, raiseCone } from './volcano.ts';
import { runWater } from './waterways.ts';

/** The share of the work that is done after each stage. */
const PROGRESS = { coast: 0.15, relief: 0.6, ground: 0.72, water: 0.9 };

export interface IslandRecipe {
  readonly seed: number;
  /** 4 gives a sample every 8 m. Each level fewer, down to 2, is twice as coarse and four times as quick. */
  readonly levels: number;
  readonly biomeNames: readonly string[];
}

export interface Island {
  readonly size: number;
  readonly samples: LandSamples;
  readonly start: GroundPoint & { readonly yaw: number };
  readonly sites: Site[];
  readonly places: Places;
  readonly crater: Point;
}

/** The same recipe gives the same island in every engine. */
export function generateIsland(
  { seed, levels, biomeNames }: IslandRecipe,
  onProgress?: (share: number) => void,
): Island {
  requireBiomes(biomeNames);
  const span = finestSpan({ size: ISLAND_SIZE, levels });
  const layout = planIsland(seed);
  const inland = createField(span, layout.inland);
  const regions = mapRegions(seed, layout);
  onProgress?.(PROGRESS.coast);
  const relief = raiseRelief(seed, layout, inland, span, (share) =>
    onProgress?.(lerp(PROGRESS.coast, PROGRESS.relief, share)),
  );
  const ground = shapeGround(seed, layout, inland, relief, regions);
  raiseCone(seed, layout.volcano, ground, inland);
  onProgress?.(PROGRESS.ground);
  const { waters, flows, toRiver } = runWater(ground, layout.meadow);
  onProgress?.(PROGRESS.water);
  const covers = assignBiomes(seed, biomeNames, layout, { ...regions, ground, inland, toRiver });
  const crater = openCrater(layout.volcano, ground, covers, biomeNames.indexOf('lava'));
  const sites = addSites(seed, biomeNames, layout.start, { ground, waters, covers });
  const places = addPlaces(
    seed,
    biomeNames,
    { start: layout.start, crater },
    { ground, waters, covers },
    sites,
  );
  return {
    size: ISLAND_SIZE,
    samples: { span, heights: ground.values, waters, covers, flows },
    start: layout.start,
    sites,
    places,
    crater,
  };
}

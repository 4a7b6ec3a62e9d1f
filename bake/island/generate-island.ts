import { finestSpan } from '#common/land/pyramid.ts';
import type { GroundPoint } from '#common/math/point.ts';
import type { LandSamples } from '../tiles/cut-tiles.ts';
import { assignBiomes, requireBiomes } from './biomes.ts';
import { createField, ISLAND_SIZE } from './field.ts';
import { mapRegions, shapeGround } from './landforms.ts';
import { planIsland } from './layout.ts';
import { raiseRelief } from './relief.ts';
import { runWater } from './waterways.ts';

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
}

/** The same recipe gives the same island in every engine. */
export function generateIsland({ seed, levels, biomeNames }: IslandRecipe): Island {
  requireBiomes(biomeNames);
  const span = finestSpan({ size: ISLAND_SIZE, levels });
  const layout = planIsland(seed);
  const inland = createField(span, layout.inland);
  const regions = mapRegions(seed, layout);
  const ground = shapeGround(seed, layout, inland, raiseRelief(seed, layout, inland, span), regions);
  const { waters, flows, toRiver } = runWater(ground, layout.meadow);
  const covers = assignBiomes(seed, biomeNames, layout, { ...regions, ground, inland, toRiver });
  return {
    size: ISLAND_SIZE,
    samples: { span, heights: ground.values, waters, covers, flows },
    start: layout.start,
  };
}

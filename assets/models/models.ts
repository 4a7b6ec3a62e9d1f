import type { ModelSource } from '#common/space/model.ts';
import { ancientModels } from './ancient.ts';
import { fishingFloat, fishingLine } from './angling.ts';
import { bows } from './bows.ts';
import { buildingPieces } from './building.ts';
import { campfire } from './campfire.ts';
import {
  bed,
  chest,
  door,
  fence,
  gate,
  gateway,
  grave,
  ladder,
  standingTorch,
  workbench,
} from './furniture.ts';
import { goods } from './goods.ts';
import { larder } from './larder.ts';
import { cookedMeat, rawMeat } from './meat.ts';
import { portal } from './portal.ts';
import { outfit } from './outfit.ts';
import { saddle, saddleCloth } from './saddle.ts';
import { snares } from './snares.ts';
import { spears } from './spear.ts';
import { spoils } from './spoils.ts';
import { bundle, dryingRack, forge, gardenPlot, sprout } from './stations.ts';
import { surfaceModels } from './surfaces.ts';
import { tools } from './tools.ts';

/** A held model's origin is its grip, and its long axis is +y. A built one's is the middle of its base. */
export const models: Record<string, ModelSource> = {
  ...goods,
  ...spoils,
  ...larder,
  'raw-meat': rawMeat,
  'cooked-meat': cookedMeat,
  ...outfit,
  ...spears,
  ...tools,
  ...bows,
  ...snares,
  campfire,
  'standing-torch': standingTorch,
  door,
  fence,
  gateway,
  gate,
  ladder,
  bed,
  chest,
  workbench,
  'drying-rack': dryingRack,
  forge,
  'garden-plot': gardenPlot,
  sprout,
  bundle,
  'fishing-float': fishingFloat,
  'fishing-line': fishingLine,
  grave,
  portal,
  ...surfaceModels,
  ...buildingPieces,
  saddle,
  'saddle-cloth': saddleCloth,
  ...ancientModels,
};

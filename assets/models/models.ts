import type { ModelSource } from '#common/space/model.ts';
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
import { berries, bone, boneHelm, fibre, hide, hideCloak, obsidian, stone, wood } from './goods.ts';
import { cookedMeat, rawMeat } from './meat.ts';
import { portal } from './portal.ts';
import { boneSpear, obsidianSpear, spear } from './spear.ts';
import { bundle, dryingRack, forge, gardenPlot, sprout } from './stations.ts';
import { arrow, bow, club, hammer, obsidianAxe, stoneAxe, stonePick, torch } from './tools.ts';

/** A held model's origin is its grip, and its long axis is +y. A built one's is the middle of its base. */
export const models: Record<string, ModelSource> = {
  wood,
  stone,
  fibre,
  hide,
  bone,
  obsidian,
  berries,
  'raw-meat': rawMeat,
  'cooked-meat': cookedMeat,
  'hide-cloak': hideCloak,
  'bone-helm': boneHelm,
  spear,
  'bone-spear': boneSpear,
  'obsidian-spear': obsidianSpear,
  club,
  'stone-axe': stoneAxe,
  'obsidian-axe': obsidianAxe,
  'stone-pick': stonePick,
  hammer,
  torch,
  bow,
  arrow,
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
  grave,
  portal,
  ...buildingPieces,
};

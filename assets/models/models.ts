import type { ModelSource } from '#common/space/model.ts';
import { campfire } from './campfire.ts';
import { cookedMeat, rawMeat } from './meat.ts';
import { spear } from './spear.ts';
import { stone } from './stone.ts';
import { wood } from './wood.ts';

/** A held model's origin is its grip, and its long axis is +y. */
export const models: Record<string, ModelSource> = {
  wood,
  stone,
  spear,
  'raw-meat': rawMeat,
  'cooked-meat': cookedMeat,
  campfire,
};

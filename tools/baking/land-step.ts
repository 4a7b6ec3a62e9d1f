import { islandLook, islandSeed } from '#assets/land/island.ts';
import { type BakedLand, bakeLand } from '#bake/island/bake-land.ts';
import type { BakeStep } from './cache.ts';

export const landStep: BakeStep<BakedLand> = {
  name: 'land',
  module: import.meta.url,
  input: { islandSeed, islandLook },
  run: (emit) => bakeLand(islandLook, islandSeed, emit),
};

import { PROPS } from '#assets/props/props.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { bakeProp } from '#tools/flora/bake-prop.ts';
import type { BakeStep } from './cache.ts';

export const propsStep: BakeStep<PropSpec[]> = {
  name: 'plants and rocks',
  module: import.meta.url,
  input: PROPS,
  run: (emit) => Promise.all(PROPS.map((source) => bakeProp(source, emit))),
};

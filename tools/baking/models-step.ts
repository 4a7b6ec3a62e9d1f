import { models } from '#assets/models/models.ts';
import { encodeMesh } from '#bake/mesh-file.ts';
import type { ModelSpec } from '#common/space/model.ts';
import { buildModel } from '../modelling/build-model.ts';
import type { BakeStep } from './cache.ts';

export const modelsStep: BakeStep<Record<string, ModelSpec>> = {
  name: 'models',
  module: import.meta.url,
  input: models,
  async run(emit) {
    const specs = Object.entries(models).map(async ([name, source]): Promise<[string, ModelSpec]> => {
      const { radius, mesh } = buildModel(source);
      return [name, { radius, mesh: emit(`models/${name}.mesh`, await encodeMesh(mesh)) }];
    });
    return Object.fromEntries(await Promise.all(specs));
  },
};

import type { RecipeSpec } from '#common/space/item.ts';
import { catalogue } from './items.ts';

export const recipes: RecipeSpec[] = catalogue.flatMap(({ name, batch = 1, costs, station, group }) =>
  costs ? [{ makes: name, count: batch, costs, station, group }] : [],
);

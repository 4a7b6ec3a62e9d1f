import type { ItemSource } from '#common/space/item.ts';
import { food } from './items/food.ts';
import { gear } from './items/gear.ts';
import { materials } from './items/materials.ts';
import { tools } from './items/tools.ts';

export const items: ItemSource[] = [...materials, ...food, ...tools, ...gear];

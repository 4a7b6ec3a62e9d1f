import type { ItemSource } from '#common/space/item.ts';

/** Wood and stone; bone and hide; obsidian; meteoric iron. */
export type Tier = 1 | 2 | 3 | 4;

/** An item and its recipe. Unless it says otherwise, it does not stack, and is held as a model of its own name. */
export interface Entry extends Omit<ItemSource, 'held' | 'sound' | 'stackSize'> {
  tier: Tier;
  stackSize?: number;
  sound?: string;
  model?: string;
  grip?: NonNullable<ItemSource['held']>['grip'];
  costs?: Record<string, number>;
  /** How many the costs make. */
  batch?: number;
  station?: 'campfire' | 'workbench' | 'forge';
}

import type { LandBlock } from '#common/land/block.ts';
import type { Thing, Things } from '#common/space/things.ts';
import type { World } from '../world.ts';

/** A stroke, or a change to things. It holds new values, or in a history the ones that they replaced. */
export interface Change {
  readonly blocks: Map<number, LandBlock>;
  /** Null takes a thing away. */
  readonly things: Map<number, Thing | null>;
}

/** What the editor has done to a space. The history is not saved. */
export interface Edits {
  things: Things;
  readonly blocks: Map<number, LandBlock>;
  readonly done: Change[];
  readonly undone: Change[];
  /** Rises with each block that changes. */
  revision: number;
  /** Whether the owner has the editor open, and so comes to no harm. */
  isOpen: boolean;
}

export function createEdits(): Edits {
  return { things: new Map(), blocks: new Map(), done: [], undone: [], revision: 0, isOpen: false };
}

export function createChange(): Change {
  return { blocks: new Map(), things: new Map() };
}

/** Text that names every kept file that undoing or redoing could bring back. */
export function filesInUse({ spaces }: World): string {
  return JSON.stringify(
    spaces.flatMap(({ edits }) => [...edits.done, ...edits.undone].map(({ things }) => [...things.values()])),
  );
}

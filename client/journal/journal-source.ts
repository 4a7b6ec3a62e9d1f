import type { Content, Stack } from '#common/space/content.ts';
import type { LoadMesh } from '../render/load-mesh.ts';
import type { Journal } from '../replica/camp-state.ts';
import type { StackView } from '../ui/play-view.ts';

/** What the journal's pages are written from. */
export interface JournalSource {
  readonly content: Content;
  readonly journal: Journal;
  /** The current goal. */
  readonly goal: { readonly index: number; readonly done: number };
  readonly loadMesh: LoadMesh;
  viewOf(stack: Stack): StackView;
}

import type { Actions } from '../input/actions.ts';
import type { Settings } from '../settings.ts';
import type { ControlHints } from './control-hints.ts';
import type { ScreenStack } from './screen-stack.ts';

/** What every screen and every part of the HUD is built with. */
export interface UiContext {
  readonly actions: Actions;
  readonly settings: Settings;
  readonly hints: ControlHints;
  readonly screens: ScreenStack;
  /** For what is built for play in one space: it aborts when the player leaves that. */
  readonly until?: AbortSignal;
}

/** A piece of the page that follows the game. `refresh` runs each frame and touches only what changed. */
export interface LivePart {
  readonly element: HTMLElement;
  refresh(): void;
}

import type { Navigation } from '../input/action.ts';
import { controlsIn, focusedIn, focusOn, moveFocus } from './focus.ts';

export interface Screen {
  readonly name: string;
  readonly element: HTMLElement;
  /** Whether Escape or a pad's back button closes it. */
  readonly dismissible: boolean;
  /** Runs as it comes into view, and may name the control that takes the focus. */
  enter?(): HTMLElement | undefined;
  leave?(): void;
  /** Each frame, while it is the one in view. */
  refresh?(): void;
  /** Sees navigation first, and says whether it dealt with it. */
  navigate?(navigation: Navigation): boolean;
}

/** The open screens. Only the top one is in the page, and closing it goes back to the one below. */
export interface ScreenStack {
  readonly top: Screen | null;
  open(screen: Screen): void;
  close(): void;
  /** Closes every screen, then opens this one. */
  show(screen: Screen | null): void;
  /** Says whether it did anything. */
  navigate(navigation: Navigation): boolean;
}

export function createScreenStack(host: HTMLElement, onChange: (top: Screen | null) => void): ScreenStack {
  let entries: { screen: Screen; focus?: HTMLElement }[] = [];

  function change(next: typeof entries): void {
    const leaving = entries.at(-1);
    const entering = next.at(-1);
    if (leaving !== undefined) leaving.focus = focusedIn(leaving.screen.element);
    leaving?.screen.leave?.();
    entries = next;
    host.replaceChildren(...(entering === undefined ? [] : [entering.screen.element]));
    onChange(entering?.screen ?? null);
    if (entering === undefined) return;
    const wanted = entering.screen.enter?.();
    focusOn(entering.focus ?? wanted ?? controlsIn(entering.screen.element).at(0));
  }

  const stack: ScreenStack = {
    get top() {
      return entries.at(-1)?.screen ?? null;
    },
    open: (screen) => change([...entries, { screen }]),
    close: () => change(entries.slice(0, -1)),
    show: (screen) => change(screen === null ? [] : [{ screen }]),
    navigate(navigation) {
      const screen = stack.top;
      if (screen === null) return false;
      if (screen.navigate?.(navigation)) return true;
      if (navigation.kind === 'move') return moveFocus(screen.element, navigation.x, navigation.y);
      if (navigation.kind === 'cancel' && screen.dismissible) {
        stack.close();
        return true;
      }
      if (navigation.kind === 'accept') {
        const focused = focusedIn(screen.element);
        if (focused === undefined) focusOn(controlsIn(screen.element).at(0));
        else focused.click();
      }
      return false;
    },
  };
  return stack;
}

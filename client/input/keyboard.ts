import { isMenuAction, MOVE_ACTIONS } from './action.ts';
import type { Switchboard } from './switchboard.ts';

const ARROWS: Partial<Record<string, { x: number; y: number }>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const PAGE_KEYS: Partial<Record<string, -1 | 1>> = { PageUp: -1, PageDown: 1 };
/** These work the focused control of an open screen, whatever they are bound to in play. */
const ACTIVATING_KEYS = new Set(['Enter', 'NumpadEnter', 'Space']);

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

export function listenToKeyboard(board: Switchboard): void {
  /** The newest key, if it went down in play. Held on, it must not type into a screen that it opened. */
  let heldFromPlay: string | null = null;

  function pressInPlay(event: KeyboardEvent): void {
    const actions = board.actionsOf('keyboard', event.code);
    if (actions.length === 0) return;
    event.preventDefault();
    // A repeat revives a direction that stayed down while a screen was open, and nothing else.
    const moves = actions.every((action) => MOVE_ACTIONS.some((direction) => direction === action));
    if (!event.repeat || moves) board.pressControl('keyboard', event.code, event.timeStamp);
  }

  function pressOnScreen(event: KeyboardEvent): void {
    const typing = isTextField(event.target);
    const arrow = ARROWS[event.code];
    const page = PAGE_KEYS[event.code];
    if (arrow !== undefined) {
      if (typing && arrow.x !== 0) return;
      event.preventDefault();
      board.menus?.onNavigation({ kind: 'move', ...arrow });
    } else if (page !== undefined) {
      event.preventDefault();
      board.menus?.onNavigation({ kind: 'page', step: page });
    } else if (event.code === 'Escape') {
      if (!event.repeat) board.menus?.onNavigation({ kind: 'cancel' });
    } else if (!event.repeat && !ACTIVATING_KEYS.has(event.code)) {
      const action = board.actionsOf('keyboard', event.code).find(isMenuAction);
      if (action === undefined || (typing && event.key.length === 1 && action !== 'console')) return;
      if (board.menus?.onMenuAction(action)) event.preventDefault();
    }
  }

  addEventListener('keydown', (event) => {
    // The browser's own shortcuts stay its own, and an on-screen keyboard sends no code.
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || event.code === '') return;
    if (!(board.device === 'touch' && isTextField(event.target))) board.device = 'keyboard';
    if (!event.repeat) heldFromPlay = board.resting ? null : event.code;
    else if (event.code === heldFromPlay && isTextField(event.target)) event.preventDefault();
    if (board.capture !== null) {
      event.preventDefault();
      if (!event.repeat) board.capture('keyboard', event.code);
    } else if (board.resting) pressOnScreen(event);
    else pressInPlay(event);
  });

  addEventListener('keyup', (event) => {
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === 'Meta') board.releaseAll(event.timeStamp);
    else board.release(event.code, event.timeStamp);
  });
}

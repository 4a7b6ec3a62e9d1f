import '../styles/worlds.css';
import { messageOf } from '#common/errors.ts';
import { type Child, element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { Screen } from '../screen-stack.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

export function thumbnail(picture: string | null): HTMLElement {
  const shown = picture
    ? element('img', '', [], { src: picture, alt: '', draggable: false })
    : glyph('footprint');
  return element('span', 'thumbnail', [shown]);
}

/** A name over its details. */
export function caption(name: string, details: readonly string[]): HTMLElement {
  const lines = details.filter((line) => line !== '').flatMap((line) => [' ', element('small', '', [line])]);
  return element('span', 'world-caption', [element('strong', '', [name]), ...lines]);
}

export function choice(parts: readonly Child[], onPress: () => void): HTMLButtonElement {
  return button('button world', parts, onPress);
}

export function note(text: string): HTMLElement {
  return element('p', 'recipe-note', [text]);
}

export interface Status {
  readonly element: HTMLElement;
  say(text: string, isTrouble?: boolean): void;
  /** Makes a button's action. It shows what the work resolves or rejects with, and runs one at a time. */
  doing(work: () => Promise<string>): () => void;
}

export function createStatus(): Status {
  const line = element('p', 'world-status', [], { role: 'status' });
  let isBusy = false;
  function say(text: string, isTrouble = false): void {
    line.textContent = text;
    line.classList.toggle('refused', isTrouble);
  }
  return {
    element: line,
    say,
    doing: (work) => () => {
      if (isBusy) return;
      isBusy = true;
      void work()
        .then(say, (error: unknown) => say(messageOf(error), true))
        .finally(() => (isBusy = false));
    },
  };
}

export function sheet(
  ui: UiContext,
  name: string,
  heading: string,
  body: readonly Child[],
  foot: readonly Child[] = [],
): Screen {
  const list = element('div', 'scrolls', body);
  return {
    name,
    element: panel(ui, heading, 'form worlds', [list, element('div', 'worlds-foot', foot)]),
    dismissible: true,
    enter: () => list.querySelector('button') ?? undefined,
  };
}

import { element, textSetter } from '../dom.ts';
import type { PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog, ornament } from '../widgets.ts';

export interface PauseChoice {
  label: string;
  choose: () => void;
}

export function createPauseScreen(view: PlayView, choices: readonly (PauseChoice | HTMLElement)[]): Screen {
  const note = element('p');
  const items = choices.map((choice) =>
    choice instanceof HTMLElement ? choice : button('menu-item', [choice.label], choice.choose),
  );
  const screen = dialog(TEXT.pause.heading, 'veiled notice pause', [
    element('div', 'pause-heading', [element('h2', '', [TEXT.pause.heading]), ornament(), note]),
    element('div', 'menu', items),
  ]);
  const setNote = textSetter(note);
  return {
    name: 'pause',
    element: screen,
    dismissible: true,
    refresh: () => setNote(TEXT.pause.note[view.role === 'solo' ? 'solo' : 'shared']),
  };
}

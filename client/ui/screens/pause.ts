import { element, textSetter } from '../dom.ts';
import type { PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog, ornament } from '../widgets.ts';

export interface PauseChoice {
  label: string;
  choose: () => void;
}

export function createPauseScreen(
  view: PlayView,
  choices: readonly (PauseChoice | HTMLElement)[],
  ways: () => readonly PauseChoice[],
): Screen {
  const note = element('p');
  const items = choices.map((choice) =>
    choice instanceof HTMLElement ? choice : button('menu-item', [choice.label], choice.choose),
  );
  const menu = element('div', 'menu', items);
  const screen = dialog(TEXT.pause.heading, 'veiled notice pause', [
    element('div', 'pause-heading', [element('h2', '', [TEXT.pause.heading]), ornament(), note]),
    menu,
  ]);
  const setNote = textSetter(note);
  return {
    name: 'pause',
    element: screen,
    dismissible: true,
    enter() {
      const [resume, ...rest] = items;
      menu.replaceChildren(
        resume,
        ...ways().map(({ label, choose }) => button('menu-item', [label], choose)),
        ...rest,
      );
      return undefined;
    },
    refresh: () => setNote(TEXT.pause.note[view.role === 'solo' ? 'solo' : 'shared']),
  };
}

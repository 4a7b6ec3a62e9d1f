import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog, ornament } from '../widgets.ts';

export interface PauseChoice {
  label: string;
  choose: () => void;
}

export function createPauseScreen(choices: readonly (PauseChoice | HTMLElement)[]): Screen {
  const items = choices.map((choice) =>
    choice instanceof HTMLElement ? choice : button('menu-item', [choice.label], choice.choose),
  );
  const screen = dialog(TEXT.pause.heading, 'veiled notice pause', [
    element('div', 'pause-heading', [
      element('h2', '', [TEXT.pause.heading]),
      ornament(),
      element('p', '', [TEXT.pause.note]),
    ]),
    element('div', 'menu', items),
  ]);
  return { name: 'pause', element: screen, dismissible: true };
}

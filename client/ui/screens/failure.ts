import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog, ornament } from '../widgets.ts';

export interface Failure {
  cause: string;
  retry: () => void;
}

export function createFailureScreen({ cause, retry }: Failure): Screen {
  const screen = dialog(TEXT.failure.heading, 'veiled notice failure', [
    element('h2', '', [TEXT.failure.heading]),
    ornament(),
    element('p', 'cause', [cause], { role: 'alert' }),
    button('button primary', [TEXT.retry], retry),
  ]);
  return { name: 'failure', element: screen, dismissible: false };
}

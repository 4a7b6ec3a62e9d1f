import type { Page } from '../page.ts';
import { element } from '../ui/dom.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import { button, panel } from '../ui/widgets.ts';

const WORDS = TRAVEL_TEXT.consent;

/** Unlike the browser's own dialog, this leaves a host's page free to serve its guests. */
export function askPlayer({ ui }: Page, question: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    ui.showScreen((context) => {
      function answer(isYes: boolean): void {
        resolve(isYes);
        context.screens.close();
      }
      // The safe answer has the focus, since this may open under a finger that is busy with the game.
      const no = button('button', [WORDS.no], () => answer(false));
      const buttons = element('div', 'button-row', [no, button('button primary', [yes], () => answer(true))]);
      const body = element('div', 'scrolls', [element('p', '', [question]), buttons]);
      return {
        name: 'consent',
        element: panel(context, WORDS.heading, 'form', [body]),
        dismissible: true,
        enter: () => no,
        leave: () => resolve(false),
      };
    });
  });
}

/** Asks once for each origin. `asker` is the guest for whom a host would load it. */
export async function mayVisit(page: Page, url: URL, asker: string | null): Promise<boolean> {
  if (page.gate.isTrusted(url)) return true;
  const question = asker === null ? WORDS.own(url.origin) : WORDS.guest(asker, url.origin);
  const isAllowed = await askPlayer(page, question, WORDS.yes);
  if (isAllowed) page.gate.trust(url);
  return isAllowed;
}

export function refusalOf({ origin }: URL): Error {
  return new Error(WORDS.refused(origin));
}

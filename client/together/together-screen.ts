import { EMOTES } from '#common/rules/emotes.ts';
import { element } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';
import { createChatBox } from './chat.ts';
import type { Party } from './party.ts';
import { WORDS } from '../ui/text/together.ts';

/** Every way to say something, each one press from play, for pads and fingers as much as keys. */
export function createTogetherScreen(ui: UiContext, party: Party, friends: Screen): Screen {
  const box = createChatBox(ui, party.conversation);
  const thenClose = (act: () => void) => (): void => {
    ui.screens.close();
    act();
  };
  const phrases = WORDS.chat.phrases.map((phrase) =>
    button(
      'button',
      [phrase],
      thenClose(() => party.conversation.say(phrase)),
    ),
  );
  const emotes = EMOTES.map((emote) =>
    button(
      'button',
      [WORDS.emotes[emote]],
      thenClose(() => party.emote(emote)),
    ),
  );
  const ping = button('button primary', [glyph('ping'), TEXT.actions.ping], thenClose(party.ping));
  const openFriends = button('button', [glyph('friends'), TEXT.actions.friends], () =>
    ui.screens.open(friends),
  );
  const column = (heading: string, buttons: HTMLElement[]): HTMLElement =>
    element('div', 'choices', [element('h3', '', [heading]), ...buttons], {
      role: 'group',
      'aria-label': heading,
    });
  const body = element('div', 'scrolls', [
    element('div', 'talk', [box.element, element('div', 'button-row', [ping, openFriends])]),
    column(WORDS.headings.phrases, phrases),
    column(WORDS.headings.emotes, emotes),
  ]);
  return {
    name: 'together',
    element: panel(ui, TEXT.actions.together, 'together', [body]),
    dismissible: true,
    enter() {
      box.refresh();
      return ping;
    },
    refresh: box.refresh,
  };
}

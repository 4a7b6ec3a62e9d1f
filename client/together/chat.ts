import { MAX_CHAT_LENGTH } from '#common/protocol/together.ts';
import { type Child, element, whenChanged } from '../ui/dom.ts';
import { createFeed } from '../ui/hud/feed.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createTextField } from '../ui/text-field.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';
import { button, dialog } from '../ui/widgets.ts';
import type { Conversation, Line } from './conversation.ts';
import { WORDS } from '../ui/text/together.ts';

const FEED = { lines: 5, seconds: 9 };

function partsOf({ speaker, words }: Line): Child[] {
  const said = element('bdi', '', [words]);
  return speaker === null ? [element('em', '', [said])] : [element('bdi', 'speaker', [speaker]), ' ', said];
}

/** The latest lines, which fade by themselves. */
export function createChatFeed(conversation: Conversation): HTMLElement {
  const feed = createFeed('chat-feed', FEED.lines, FEED.seconds);
  let count = 0;
  conversation.onLine = (line) => feed.post(String(count++), '', [element('span', '', partsOf(line))]);
  return feed.element;
}

/** All that has been said, over a field to answer in. Sending closes the screen that it is on. */
export function createChatBox(ui: UiContext, conversation: Conversation): LivePart & { field: HTMLElement } {
  const log = element('div', 'chat-log', [], { role: 'log', tabindex: 0, 'aria-label': WORDS.chat.log });
  const field = createTextField(ui, WORDS.chat.line, MAX_CHAT_LENGTH);
  field.placeholder = WORDS.chat.line;
  field.enterKeyHint = 'send';

  function send(): void {
    if (field.value.trim() !== '') conversation.say(field.value);
    field.value = '';
    ui.screens.close();
  }

  const form = element('form', 'chat-line', [field, button('button', [WORDS.chat.send], send)]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send();
  });
  const show = whenChanged((lines: readonly Line[]) => {
    const said = lines.length > 0 ? lines : [{ speaker: null, words: WORDS.chat.nothingYet }];
    // The log is laid out from its foot, so that it rests at the newest line.
    log.replaceChildren(
      element(
        'div',
        '',
        said.map((line) => element('p', '', partsOf(line))),
      ),
    );
  });
  return { element: element('div', 'chat-box', [log, form]), field, refresh: () => show(conversation.lines) };
}

/** A keyboard's quick way to say a line, which leaves the game in view. */
export function createChatScreen(ui: UiContext, conversation: Conversation): Screen {
  const box = createChatBox(ui, conversation);
  return {
    name: 'chat',
    element: dialog(WORDS.chat.log, 'chat', [box.element]),
    dismissible: true,
    enter() {
      box.refresh();
      return box.field;
    },
    refresh: box.refresh,
  };
}

import { messageOf } from '#common/errors.ts';
import { clamp } from '#common/math/scalar.ts';
import { element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayCommands } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, dialog } from '../widgets.ts';

const MAX_ENTRIES = 200;

export function createConsoleScreen(ui: UiContext, commands: PlayCommands): Screen {
  const history: string[] = [];
  let recalled = 0;
  const log = element('div', 'console-log', [], {
    role: 'log',
    tabindex: 0,
    'aria-label': TEXT.actions.console,
  });
  const input = element('input', '', [], {
    type: 'text',
    'aria-label': TEXT.console.line,
    placeholder: TEXT.console.placeholder,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
  });
  const close = button('close', [glyph('close')], () => ui.screens.close());
  close.setAttribute('aria-label', TEXT.close);
  const form = element('form', 'console-line', [glyph('next'), input, close]);

  function print(kind: 'typed' | 'answer' | 'refusal', text: string): void {
    log.append(element('p', kind, [text]));
    if (log.childElementCount > MAX_ENTRIES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const line = input.value.trim();
    input.value = '';
    if (line === '') return;
    recalled = history.push(line);
    print('typed', line);
    commands.run(line).then(
      (answer) => print('answer', answer),
      (error: unknown) => print('refusal', messageOf(error)),
    );
  });

  return {
    name: 'console',
    element: dialog(TEXT.actions.console, 'console', [log, form]),
    dismissible: true,
    enter() {
      log.scrollTop = log.scrollHeight;
      return input;
    },
    navigate(navigation) {
      if (navigation.kind !== 'move' || navigation.x !== 0) return false;
      recalled = clamp(recalled + Math.sign(navigation.y), 0, history.length);
      input.value = history.at(recalled) ?? '';
      return true;
    },
  };
}

import { copyButton } from '../ui/copy-button.ts';
import './benchmark.css';
import { element } from '../ui/dom.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { BENCHMARK_TEXT as WORDS } from '../ui/text/benchmark.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';

export function createProgressScreen(caption: HTMLElement): Screen {
  return {
    name: 'benchmark',
    element: element('section', 'screen benchmark', [caption]),
    dismissible: false,
  };
}

export function createReportScreen(ui: UiContext, report: string, leave: () => void): Screen {
  const text = element('textarea', 'benchmark-report', [report], {
    readonly: true,
    'aria-label': WORDS.report,
  });
  const buttons = element('div', 'button-row', [
    button('button', [WORDS.back], leave),
    copyButton(WORDS.copy, text),
  ]);
  return {
    name: 'benchmark-report',
    element: panel(ui, WORDS.heading, 'form with-report', [element('div', 'scrolls', [text, buttons])]),
    dismissible: true,
    leave,
  };
}

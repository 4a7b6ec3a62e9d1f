import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { masthead } from '../widgets.ts';

export type LoadingStage = keyof typeof TEXT.loading.stages;

export interface LoadingScreen extends Screen {
  setProgress(stage: LoadingStage, fraction: number): void;
}

export function createLoadingScreen(): LoadingScreen {
  const caption = element('p', '', [], { role: 'status' });
  const bar = element('div', 'bar', [], { role: 'progressbar', 'aria-label': TEXT.loading.heading });
  return {
    name: 'loading',
    element: element('section', 'screen title', [masthead(), element('div', 'loading', [caption, bar])]),
    dismissible: false,
    setProgress(stage, fraction) {
      caption.textContent = TEXT.loading.stages[stage];
      bar.style.setProperty('--fill', String(fraction));
      bar.setAttribute('aria-valuenow', String(Math.round(fraction * 100)));
    },
  };
}

import { classSetter, element, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import type { LivePart } from '../ui-context.ts';

const VITALS = ['health', 'stamina', 'food'] as const;
const LOW_FRACTION = 0.25;

export interface Meter {
  readonly element: HTMLElement;
  show(fraction: number): void;
}

export function createMeter(label: string): Meter {
  const bar = element('div', 'bar', [], {
    role: 'meter',
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': 100,
  });
  const setPercent = whenChanged((percent: number) => {
    bar.style.setProperty('--fill', String(percent / 100));
    bar.setAttribute('aria-valuenow', String(percent));
  });
  return { element: bar, show: (fraction) => setPercent(Math.ceil(fraction * 100)) };
}

export function createVitals(view: PlayView): LivePart {
  const rows = VITALS.map((vital) => {
    const meter = createMeter(TEXT.hud[vital]);
    const row = element('div', `vital ${vital}`, [glyph(vital), meter.element]);
    return { vital, meter, row, setLow: classSetter(row, 'low') };
  });
  return {
    element: element(
      'div',
      'vitals',
      rows.map(({ row }) => row),
    ),
    refresh() {
      for (const { vital, meter, setLow } of rows) {
        meter.show(view[vital]);
        setLow(view[vital] < LOW_FRACTION);
      }
    },
  };
}

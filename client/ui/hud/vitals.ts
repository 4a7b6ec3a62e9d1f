import { classSetter, element, shownSetter, textSetter, whenChanged } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { PlayView } from '../play-view.ts';
import { TEXT } from '../text.ts';
import { CAMP_TEXT } from '../text/camp.ts';
import type { LivePart } from '../ui-context.ts';
import { createBodyState } from './body-state.ts';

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
  const vitals = [
    { name: 'health', label: TEXT.hud.health, read: () => view.health },
    { name: 'stamina', label: TEXT.hud.stamina, read: () => view.stamina },
    { name: 'food', label: TEXT.hud.food, read: () => view.food },
    { name: 'water', label: CAMP_TEXT.water, read: () => view.body.water },
    { name: 'warmth', label: CAMP_TEXT.warmth, read: () => view.body.warmth },
  ] as const;
  const rows = vitals.map(({ name, label, read }) => {
    const meter = createMeter(label);
    const row = element('div', `vital ${name}`, [glyph(name), meter.element]);
    return { read, meter, row, setLow: classSetter(row, 'low') };
  });
  const [health, , , , warmth] = rows;
  const points = element('span', 'health-points');
  const setPoints = textSetter(points);
  const setChilled = shownSetter(warmth.row);
  const state = createBodyState(view);
  health.row.append(points);
  return {
    element: element('div', 'vitals', [...rows.map(({ row }) => row), state.element]),
    refresh() {
      for (const { read, meter, setLow } of rows) {
        meter.show(read());
        setLow(read() < LOW_FRACTION);
      }
      setPoints(String(view.body.healthPoints));
      setChilled(view.body.warmth < 1);
      state.refresh();
    },
  };
}

import { classSetter, element, variableSetter } from '../dom.ts';
import type { PlayView } from '../play-view.ts';
import type { LivePart, UiContext } from '../ui-context.ts';
import { createTouchButtons } from './touch-buttons.ts';

function createStick({ actions }: UiContext): LivePart {
  const stick = element('div', 'stick', [element('div', 'knob')]);
  const setActive = classSetter(stick, 'active');
  const setSprinting = classSetter(stick, 'sprinting');
  const positions = (['centreX', 'centreY', 'knobX', 'knobY'] as const).map((field) => ({
    field,
    set: variableSetter(stick, `--${field}`, 1),
  }));
  return {
    element: stick,
    refresh() {
      setActive(actions.fingers.stick.active);
      setSprinting(actions.isHeld('sprint'));
      for (const { field, set } of positions) set(actions.fingers.stick[field]);
    },
  };
}

export function createTouchControls(ui: UiContext, view: PlayView): LivePart {
  const parts = [createStick(ui), createTouchButtons(ui, view)];
  return {
    element: element(
      'div',
      'touch-controls',
      parts.map((part) => part.element),
    ),
    refresh() {
      if (ui.actions.device === 'touch') for (const part of parts) part.refresh();
    },
  };
}

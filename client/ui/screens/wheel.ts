import { wrapAngle } from '#common/math/angle.ts';
import { TAU } from '#common/math/scalar.ts';
import { element } from '../dom.ts';
import { focusOn } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, dialog } from '../widgets.ts';

const POINTING_TILT = 0.5;

/** Clockwise from the top. Each keeps its place, so that a thumb can learn it. */
const SPOKES = ['view', 'journal', 'tames', 'together', 'pause', 'photo', 'map', 'ping'] as const;

/** A ring of the actions that have no button of their own on a pad, a touch screen or a headset. */
export function createWheel(ui: UiContext): Screen {
  const ring = element('div', 'wheel');
  const screen = dialog(TEXT.actions.wheel, 'veiled', [ring]);
  const hub = button('wheel-hub', [ui.hints.padChip('east'), glyph('close')], () => ui.screens.close());
  let buttons: HTMLElement[] = [];
  hub.setAttribute('aria-label', TEXT.close);
  screen.addEventListener('click', (event) => {
    if (event.target === screen) ui.screens.close();
  });

  function createSpoke(usual: (typeof SPOKES)[number], index: number): HTMLElement {
    // A headset has one view only, and no button left for this.
    const action = usual === 'view' && ui.actions.padFamily === 'headset' ? 'dismantle' : usual;
    const node = button('spoke', [glyph(action), TEXT.actions[action]], () => {
      ui.screens.close();
      ui.actions.tap(action);
    });
    node.style.setProperty('--angle', `${index / SPOKES.length}turn`);
    return node;
  }

  /** Says whether the stick is pointing. Angles run clockwise from the top. */
  function followStick(): boolean {
    const { x, y } = ui.actions.padTilt;
    if (Math.hypot(x, y) < POINTING_TILT) return false;
    const pointed = buttons.at(Math.round((wrapAngle(Math.atan2(x, -y)) / TAU) * buttons.length));
    if (pointed !== document.activeElement) focusOn(pointed);
    return true;
  }

  return {
    name: 'wheel',
    element: screen,
    dismissible: true,
    enter() {
      buttons = SPOKES.map(createSpoke);
      ring.replaceChildren(...buttons, hub);
      return buttons[0];
    },
    refresh: followStick,
    navigate: ({ kind }) => kind === 'move' && followStick(),
  };
}

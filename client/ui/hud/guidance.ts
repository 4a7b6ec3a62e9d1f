import { type Child, classSetter, element, shownSetter } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import { TEXT } from '../text.ts';
import type { LivePart, UiContext } from '../ui-context.ts';

const FIRST_HINTS_MS = 60_000;
const HINTED_ACTIONS = ['crouch', 'use'] as const;

/** A portal builds the HUD anew, which must not bring the hints back. */
let firstShownAt: number | undefined;

function hint(classNames: string, label: string, chips: readonly Child[]): HTMLElement {
  return element('p', classNames, [label, ...chips]);
}

/** The controls, shown for the first minute, and the reminder that a free mouse does not look around. */
export function createGuidance({ actions, hints }: UiContext): LivePart {
  const chip = (contents: Child): HTMLElement => element('kbd', 'chip', [contents]);
  const moveKeys = (['forward', 'left', 'back', 'right'] as const).map((action) => hints.chip(action));
  const list = element('div', 'first-hints', [
    hint('for-keyboard', TEXT.hud.move, moveKeys),
    hint('for-gamepad', TEXT.hud.move, [chip(TEXT.controls.moveStick)]),
    hint('for-gamepad', TEXT.hud.look, [chip(TEXT.controls.lookStick)]),
    hint('', TEXT.hud.jumpOrClimb, [hints.chip('jump')]),
    hint('', TEXT.actions.sprint, [hints.chip('sprint')]),
    ...HINTED_ACTIONS.map((action) => hint('minor', TEXT.actions[action], [hints.chip(action)])),
    hint('minor for-keyboard', TEXT.actions.view, [hints.chip('view')]),
    hint('for-gamepad', TEXT.actions.wheel, [hints.chip('wheel')]),
  ]);
  const dragToMove = element('p', 'thumb-hint move', [TEXT.hud.dragToMove]);
  const dragToLook = element('p', 'thumb-hint look', [TEXT.hud.dragToLook]);
  const clickToLook = element('p', 'click-to-look for-keyboard', [glyph('click'), TEXT.hud.clickToLook]);
  const guidance = element('div', 'guidance', [list, dragToMove, dragToLook, clickToLook], {
    'aria-hidden': true,
  });

  const setPointerFree = shownSetter(clickToLook);
  const setSettledIn = classSetter(guidance, 'settled-in');
  const startedAt = (firstShownAt ??= performance.now());
  return {
    element: guidance,
    refresh() {
      setPointerFree(!actions.pointerLocked);
      setSettledIn(performance.now() - startedAt > FIRST_HINTS_MS);
      if (actions.fingers.hasSteered && !dragToMove.hidden) dragToMove.hidden = true;
      if (actions.fingers.hasLooked && !dragToLook.hidden) dragToLook.hidden = true;
    },
  };
}

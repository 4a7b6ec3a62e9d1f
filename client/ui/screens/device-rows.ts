import { loadCode } from '../../page.ts';
import { ACTIONS, type Action, MOVE_ACTIONS, TOUCH_SPOTS, type TouchSpot } from '../../input/action.ts';
import type { Settings } from '../../settings.ts';
import { element } from '../dom.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';
import { choiceRow, createCycler, settingRow, switchRow } from './setting-rows.ts';

declare global {
  interface WindowEventMap {
    /** Chromium only, and only while the game is not installed. */
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

function actionRow(label: string, verb: string, act: () => void): HTMLElement {
  const control = button('button', [verb], act);
  control.setAttribute('aria-label', `${label}: ${verb}`);
  return settingRow(label, [control]);
}

export async function openPadSetup(ui: UiContext): Promise<void> {
  const { createPadSetupScreen } = await loadCode(import('./pad-setup.ts'));
  if (ui.screens.top?.name !== 'pad-setup') ui.screens.open(createPadSetupScreen(ui));
}

export function padSetupRow(ui: UiContext): HTMLElement {
  return actionRow(TEXT.settings.padSetup, TEXT.settings.begin, () => void openPadSetup(ui));
}

/** It shows only while the browser offers to install the game. */
export function installRow(): HTMLElement {
  let offer: WindowEventMap['beforeinstallprompt'] | null = null;
  const row = actionRow(TEXT.offline.installAs, TEXT.offline.install, () => {
    // Some browsers do not count a pad's button as the player's wish. The offer then stands.
    offer?.prompt().then(
      () => (row.hidden = true),
      () => {},
    );
  });
  row.hidden = true;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event;
    row.hidden = false;
  });
  return row;
}

/** Marks the page while there is a headset to play in. */
export function watchForHeadset(): void {
  const check = (): void =>
    void navigator.xr?.isSessionSupported('immersive-vr').then(
      (isSupported) => document.documentElement.classList.toggle('has-headset', isSupported),
      () => {},
    );
  navigator.xr?.addEventListener('devicechange', check);
  check();
}

export function onlyWithHeadset<Shown extends HTMLElement>(node: Shown): Shown {
  node.classList.add('needs-headset');
  return node;
}

export function headsetRows({ settings }: UiContext): HTMLElement[] {
  return [
    element('h3', '', [TEXT.vr.heading]),
    choiceRow(settings, 'vrTurning', ['snap', 'smooth']),
    switchRow(settings, 'vrVignette'),
  ].map(onlyWithHeadset);
}

export function touchBindingRows(settings: Settings): HTMLElement[] {
  const choices = ACTIONS.filter((action) => !MOVE_ACTIONS.some((direction) => direction === action));
  const actionAt = (spot: TouchSpot): Action => settings.current.touchBindings[spot] ?? spot;

  function titleOf(action: Action): string {
    const isDoubled = TOUCH_SPOTS.filter((spot) => actionAt(spot) === action).length > 1;
    return isDoubled ? TEXT.bindings.doubled(TEXT.actions[action]) : TEXT.actions[action];
  }

  function createRow(spot: TouchSpot): HTMLElement {
    const cycler = createCycler(TEXT.bindings.spots[spot], choices, titleOf, (action) =>
      settings.change({ touchBindings: { ...settings.current.touchBindings, [spot]: action } }),
    );
    settings.watch(() => cycler.show(actionAt(spot)));
    return cycler.row;
  }

  return navigator.maxTouchPoints > 0
    ? [element('h3', '', [TEXT.settings.groups.touch]), ...TOUCH_SPOTS.map(createRow)]
    : [];
}

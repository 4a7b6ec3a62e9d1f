import { PAD_LAYOUT_CHOICES } from '../../input/pad-layouts.ts';
import { QUALITIES } from '../../render/quality.ts';
import type { Settings } from '../../settings.ts';
import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { createTabs } from '../tabs.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { panel } from '../widgets.ts';
import { headsetRows, installRow, padSetupRow } from './device-rows.ts';
import { createRebinding } from './rebinding.ts';
import { choiceRow, fullscreenRow, lookRow, nameRow, sliderRow, switchRow } from './setting-rows.ts';

const HOLD_MODES = ['hold', 'toggle'] as const;
const VOLUMES = ['masterVolume', 'effectsVolume', 'ambienceVolume', 'musicVolume'] as const;

function gameRows(ui: UiContext): HTMLElement[] {
  const { settings } = ui;
  return [
    nameRow(ui),
    lookRow(settings),
    choiceRow(settings, 'quality', ['auto', ...QUALITIES]),
    sliderRow(settings, 'fieldOfView', TEXT.degrees),
    sliderRow(settings, 'uiScale', TEXT.percent),
    switchRow(settings, 'reducedMotion'),
    ...(document.fullscreenEnabled && 'requestFullscreen' in document.documentElement
      ? [fullscreenRow()]
      : []),
    installRow(),
  ];
}

function soundRows(settings: Settings): HTMLElement[] {
  return [
    ...VOLUMES.map((volume) => sliderRow(settings, volume, TEXT.percent)),
    switchRow(settings, 'captions'),
    ...('audioSession' in navigator ? [switchRow(settings, 'playWhenSilenced')] : []),
  ];
}

function controlRows(ui: UiContext): HTMLElement[] {
  const { settings } = ui;
  const { groups } = TEXT.settings;
  return [
    switchRow(settings, 'invertLook'),
    element('h3', '', [groups.keyboard]),
    sliderRow(settings, 'mouseSensitivity', TEXT.times),
    choiceRow(settings, 'keyboardSprint', HOLD_MODES),
    choiceRow(settings, 'keyboardCrouch', HOLD_MODES),
    choiceRow(settings, 'keyboardBlock', HOLD_MODES),
    element('h3', '', [groups.touch]),
    sliderRow(settings, 'touchSensitivity', TEXT.times),
    switchRow(settings, 'leftHanded'),
    element('h3', '', [groups.gamepad]),
    sliderRow(settings, 'padSensitivity', TEXT.times),
    sliderRow(settings, 'deadZone', TEXT.percent),
    choiceRow(settings, 'gamepadSprint', HOLD_MODES),
    choiceRow(settings, 'gamepadCrouch', HOLD_MODES),
    choiceRow(settings, 'gamepadBlock', HOLD_MODES),
    switchRow(settings, 'aimAssist'),
    switchRow(settings, 'rumble'),
    choiceRow(settings, 'padLayout', PAD_LAYOUT_CHOICES),
    padSetupRow(ui),
    ...headsetRows(ui),
  ];
}

export function createSettingsScreen(ui: UiContext): Screen {
  const rebinding = createRebinding(ui);
  const pages = [
    { title: TEXT.settings.tabs.game, rows: gameRows(ui) },
    { title: TEXT.settings.tabs.sound, rows: soundRows(ui.settings) },
    { title: TEXT.settings.tabs.controls, rows: controlRows(ui) },
    { title: TEXT.settings.tabs.bindings, rows: rebinding.rows },
  ];
  const tabs = createTabs(ui, () => rebinding.stopWaiting());
  tabs.setPages(pages, 0);
  return {
    name: 'settings',
    element: panel(ui, TEXT.settings.heading, 'settings', tabs.elements),
    dismissible: true,
    enter: () => tabs.openTab(),
    leave: () => rebinding.stopWaiting(),
    navigate: (navigation) => tabs.navigate(navigation),
  };
}

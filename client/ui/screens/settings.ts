import { PAD_LAYOUT_CHOICES } from '../../input/pad-layouts.ts';
import { QUALITIES } from '../../render/quality.ts';
import type { Settings } from '../../settings.ts';
import { element } from '../dom.ts';
import { controlsIn, focusOn } from '../focus.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';
import { createRebinding } from './rebinding.ts';
import { choiceRow, fullscreenRow, nameRow, sliderRow, switchRow } from './setting-rows.ts';

const HOLD_MODES = ['hold', 'toggle'] as const;
const VOLUMES = ['masterVolume', 'effectsVolume', 'ambienceVolume', 'musicVolume'] as const;

function gameRows(ui: UiContext): HTMLElement[] {
  const { settings } = ui;
  return [
    nameRow(ui),
    choiceRow(settings, 'quality', ['auto', ...QUALITIES]),
    sliderRow(settings, 'fieldOfView', TEXT.degrees),
    sliderRow(settings, 'uiScale', TEXT.percent),
    switchRow(settings, 'reducedMotion'),
    ...(document.fullscreenEnabled && 'requestFullscreen' in document.documentElement
      ? [fullscreenRow()]
      : []),
  ];
}

function soundRows(settings: Settings): HTMLElement[] {
  return [
    ...VOLUMES.map((volume) => sliderRow(settings, volume, TEXT.percent)),
    switchRow(settings, 'captions'),
    ...('audioSession' in navigator ? [switchRow(settings, 'playWhenSilenced')] : []),
  ];
}

function controlRows(settings: Settings): HTMLElement[] {
  const { groups } = TEXT.settings;
  return [
    switchRow(settings, 'invertLook'),
    element('h3', '', [groups.keyboard]),
    sliderRow(settings, 'mouseSensitivity', TEXT.times),
    choiceRow(settings, 'keyboardSprint', HOLD_MODES),
    choiceRow(settings, 'keyboardCrouch', HOLD_MODES),
    element('h3', '', [groups.touch]),
    sliderRow(settings, 'touchSensitivity', TEXT.times),
    switchRow(settings, 'leftHanded'),
    element('h3', '', [groups.gamepad]),
    sliderRow(settings, 'padSensitivity', TEXT.times),
    sliderRow(settings, 'deadZone', TEXT.percent),
    choiceRow(settings, 'gamepadSprint', HOLD_MODES),
    choiceRow(settings, 'gamepadCrouch', HOLD_MODES),
    switchRow(settings, 'rumble'),
    choiceRow(settings, 'padLayout', PAD_LAYOUT_CHOICES),
  ];
}

export function createSettingsScreen(ui: UiContext): Screen {
  const rebinding = createRebinding(ui);
  const pages = [
    { title: TEXT.settings.tabs.game, rows: gameRows(ui) },
    { title: TEXT.settings.tabs.sound, rows: soundRows(ui.settings) },
    { title: TEXT.settings.tabs.controls, rows: controlRows(ui.settings) },
    { title: TEXT.settings.tabs.bindings, rows: rebinding.rows },
  ];
  const sheet = element('div', 'scrolls', [], { role: 'tabpanel' });
  const tabs = pages.map(({ title }, index) => button('tab', [title], () => turnTo(index)));
  for (const tab of tabs) tab.setAttribute('role', 'tab');
  let current = 0;

  function turnTo(index: number): void {
    current = (index + pages.length) % pages.length;
    rebinding.stopWaiting();
    tabs.forEach((tab, other) => tab.setAttribute('aria-selected', String(other === current)));
    sheet.setAttribute('aria-label', pages[current].title);
    sheet.replaceChildren(...pages[current].rows);
    sheet.scrollTop = 0;
  }

  turnTo(0);
  const tabList = element('div', 'tab-list', tabs, { role: 'tablist' });
  const tabBar = element('div', 'tabs', [
    ui.hints.padChip('leftBumper'),
    tabList,
    ui.hints.padChip('rightBumper'),
  ]);
  return {
    name: 'settings',
    element: panel(ui, TEXT.settings.heading, 'settings', [tabBar, sheet]),
    dismissible: true,
    enter: () => tabs[current],
    leave: () => rebinding.stopWaiting(),
    navigate(navigation) {
      if (navigation.kind !== 'page') return false;
      turnTo(current + navigation.step);
      focusOn(controlsIn(sheet).at(0));
      return true;
    },
  };
}

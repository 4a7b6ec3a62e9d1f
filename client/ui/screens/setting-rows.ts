import { LOOKS, MAX_NAME_LENGTH, RANGES, type Settings, type SettingValues } from '../../settings.ts';
import { type Child, element } from '../dom.ts';
import { onAdjust } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import { createTextField } from '../text-field.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';

type KeysHolding<Value> = {
  [Key in keyof SettingValues]: SettingValues[Key] extends Value ? Key : never;
}[keyof SettingValues];
type Choice = keyof typeof TEXT.settings.choices;

const { labels } = TEXT.settings;

export function settingRow(label: string, control: readonly Child[]): HTMLElement {
  return element('label', 'setting', [
    element('span', 'setting-name', [label]),
    element('span', 'setting-control', control),
  ]);
}

export function sliderRow(
  settings: Settings,
  key: keyof typeof RANGES,
  format: (value: number) => string,
): HTMLElement {
  const { min, max, step } = RANGES[key];
  const slider = element('input', 'slider', [], { type: 'range', min, max, step, 'aria-label': labels[key] });
  const reading = element('span', 'reading');
  const apply = (): void => settings.change({ [key]: slider.valueAsNumber });

  function show(value: number): void {
    slider.valueAsNumber = value;
    slider.style.setProperty('--fill', String((value - min) / (max - min)));
    slider.setAttribute('aria-valuetext', format(value));
    reading.textContent = format(value);
  }

  // A new interface size would move the slider from under the pointer, so it waits for the release.
  slider.addEventListener('input', key === 'uiScale' ? () => show(slider.valueAsNumber) : apply);
  slider.addEventListener('change', apply);
  onAdjust(slider, (direction) => {
    slider.stepUp(direction);
    apply();
  });
  settings.watch((values) => show(values[key]));
  return settingRow(labels[key], [slider, reading]);
}

export function createSwitch(
  label: string,
  flip: () => void,
): { row: HTMLElement; show: (on: boolean) => void } {
  const reading = element('span', 'reading');
  const control = button('switch', [], flip);
  control.setAttribute('role', 'switch');
  control.setAttribute('aria-label', label);
  onAdjust(control, (direction) => {
    if (control.getAttribute('aria-checked') !== String(direction > 0)) flip();
  });
  return {
    row: settingRow(label, [control, reading]),
    show(on) {
      control.setAttribute('aria-checked', String(on));
      reading.textContent = on ? TEXT.settings.on : TEXT.settings.off;
    },
  };
}

export function switchRow(settings: Settings, key: KeysHolding<boolean>): HTMLElement {
  const control = createSwitch(labels[key], () => settings.change({ [key]: !settings.current[key] }));
  settings.watch((values) => control.show(values[key]));
  return control.row;
}

export function fullscreenRow(): HTMLElement {
  const isOn = (): boolean => document.fullscreenElement !== null;
  const control = createSwitch(TEXT.settings.fullscreen, () => {
    const change = isOn() ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // Some browsers do not count a pad's button as the player's wish. The switch then stays as it was.
    change.catch(() => {});
  });
  document.addEventListener('fullscreenchange', () => control.show(isOn()));
  control.show(isOn());
  return control.row;
}

export interface Cycler<Value> {
  readonly row: HTMLElement;
  show(value: Value): void;
}

/** A row that steps through a few values. */
export function createCycler<Value>(
  label: string,
  values: readonly Value[],
  titleOf: (value: Value) => string,
  choose: (value: Value) => void,
): Cycler<Value> {
  const reading = element('span');
  const previous = glyph('previous');
  const control = element('button', 'cycler', [previous, reading, glyph('next')], { type: 'button' });
  let index = 0;
  const cycle = (step: number): void => choose(values[(index + step + values.length) % values.length]);
  control.addEventListener('click', (event) => cycle(event.composedPath().includes(previous) ? -1 : 1));
  onAdjust(control, cycle);
  return {
    row: settingRow(label, [control]),
    show(value) {
      index = values.indexOf(value);
      reading.textContent = titleOf(value);
      control.setAttribute('aria-label', `${label}: ${titleOf(value)}`);
    },
  };
}

export function choiceRow(
  settings: Settings,
  key: KeysHolding<Choice>,
  choices: readonly Choice[],
): HTMLElement {
  const titleOf = (choice: Choice): string => TEXT.settings.choices[choice];
  const cycler = createCycler(labels[key], choices, titleOf, (choice) => settings.change({ [key]: choice }));
  settings.watch((values) => cycler.show(values[key]));
  return cycler.row;
}

export function lookRow(settings: Settings): HTMLElement {
  const cycler = createCycler(labels.look, LOOKS, TEXT.settings.look, (look) => settings.change({ look }));
  settings.watch(({ look }) => cycler.show(look));
  return cycler.row;
}

export function nameRow(ui: UiContext): HTMLElement {
  const field = createTextField(ui, labels.name, MAX_NAME_LENGTH);
  field.placeholder = TEXT.settings.namePlaceholder;
  field.addEventListener('input', () => ui.settings.change({ name: field.value }));
  ui.settings.watch(({ name }) => {
    if (field.value.trim() !== name) field.value = name;
  });
  return settingRow(labels.name, [field]);
}

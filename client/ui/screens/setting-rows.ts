import { MAX_NAME_LENGTH, RANGES, type Settings, type SettingValues } from '../../settings.ts';
import { type Child, element } from '../dom.ts';
import { onAdjust } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';
import { createLettersScreen } from './letters.ts';

type KeysHolding<Value> = {
  [Key in keyof SettingValues]: SettingValues[Key] extends Value ? Key : never;
}[keyof SettingValues];
type Choice = keyof typeof TEXT.settings.choices;

const { labels } = TEXT.settings;

function row(label: string, control: readonly Child[]): HTMLElement {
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
  return row(labels[key], [slider, reading]);
}

function createSwitch(label: string, flip: () => void): { row: HTMLElement; show: (on: boolean) => void } {
  const reading = element('span', 'reading');
  const control = button('switch', [], flip);
  control.setAttribute('role', 'switch');
  control.setAttribute('aria-label', label);
  onAdjust(control, (direction) => {
    if (control.getAttribute('aria-checked') !== String(direction > 0)) flip();
  });
  return {
    row: row(label, [control, reading]),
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

export function choiceRow(
  settings: Settings,
  key: KeysHolding<Choice>,
  choices: readonly Choice[],
): HTMLElement {
  const reading = element('span');
  const previous = glyph('previous');
  const control = element('button', 'cycler', [previous, reading, glyph('next')], { type: 'button' });

  function cycle(step: number): void {
    const index = choices.indexOf(settings.current[key]) + step;
    settings.change({ [key]: choices.at(index % choices.length) });
  }

  control.addEventListener('click', (event) => cycle(event.composedPath().includes(previous) ? -1 : 1));
  onAdjust(control, cycle);
  settings.watch((values) => {
    reading.textContent = TEXT.settings.choices[values[key]];
    control.setAttribute('aria-label', `${labels[key]}: ${reading.textContent}`);
  });
  return row(labels[key], [control]);
}

export function nameRow(ui: UiContext): HTMLElement {
  const letters = createLettersScreen(ui);
  const field = element('input', 'field', [], {
    type: 'text',
    maxlength: MAX_NAME_LENGTH,
    placeholder: TEXT.settings.namePlaceholder,
    autocomplete: 'nickname',
    spellcheck: false,
  });
  field.addEventListener('input', () => ui.settings.change({ name: field.value }));
  field.addEventListener('click', () => {
    if (ui.actions.device === 'gamepad') ui.screens.open(letters);
  });
  ui.settings.watch(({ name }) => {
    if (field.value.trim() !== name) field.value = name;
  });
  return row(labels.name, [field]);
}

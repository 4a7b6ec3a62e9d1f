import type { Action, BindableDevice } from '../input/action.ts';
import type { Actions } from '../input/actions.ts';
import { controlsOf } from '../input/bindings.ts';
import { PAD_BUTTONS, type PadButton } from '../input/pad-layouts.ts';
import type { Settings } from '../settings.ts';
import { element } from './dom.ts';
import { type GlyphName, glyph } from './glyphs.ts';
import { TEXT } from './text.ts';

/** Pictures of the key or button for an action, kept in step with the device in hand and its bindings. */
export interface ControlHints {
  chip(action: Action): HTMLElement;
  /** A fixed pad button, shown only while a pad is in use. */
  padChip(button: PadButton): HTMLElement;
  label(device: BindableDevice, control: string): string;
  /** On a touch screen the big button shows what is in hand, and so must its chip. */
  showHeld(icon: HTMLElement | null): void;
  redraw(): void;
}

declare global {
  interface Navigator {
    /** Chromium only, and only on secure pages. */
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const KEY_NAMES: Partial<Record<string, string>> = TEXT.controls.keys;
/** Fonts draw these too thin to read at the size of a chip. */
const SYMBOL_GLYPHS: Partial<Record<string, GlyphName>> = {
  '✕': 'close',
  '○': 'circle',
  '□': 'square',
  '△': 'triangle',
};
const TOUCH_GLYPHS: Partial<Record<Action, GlyphName>> = {
  use: 'use',
  interact: 'interact',
  inventory: 'inventory',
  invite: 'invite',
  wheel: 'wheel',
};

export function createControlHints(actions: Actions, settings: Settings): ControlHints {
  // Chips are held weakly, so that an interface that is thrown away takes its own with it.
  const chips = new Set<WeakRef<HTMLElement>>();
  const painters = new WeakMap<HTMLElement, () => void>();
  const printedKeys = new Map<string, string>();
  let heldIcon: HTMLElement | null = null;

  function redraw(): void {
    for (const held of chips) {
      const chip = held.deref();
      if (chip) painters.get(chip)?.();
      else chips.delete(held);
    }
  }

  function learnKey(code: string, key: string): void {
    // Digits keep their numbers, though some layouts put them behind Shift.
    if (key.length !== 1 || code in KEY_NAMES || code.startsWith('Digit')) return;
    if (printedKeys.get(code) === key.toUpperCase()) return;
    printedKeys.set(code, key.toUpperCase());
    redraw();
  }

  function label(device: BindableDevice, control: string): string {
    if (device === 'keyboard')
      return KEY_NAMES[control] ?? printedKeys.get(control) ?? control.replace(/^(Key|Digit)/, '');
    return (
      TEXT.controls.pads[actions.padFamily][PAD_BUTTONS.findIndex((button) => button === control)] ?? control
    );
  }

  function pictureOf(device: BindableDevice, control: string): Node | string {
    const text = label(device, control);
    const symbol = control === 'Mouse0' ? 'click' : SYMBOL_GLYPHS[text];
    return symbol === undefined ? text : glyph(symbol);
  }

  function contentsFor(action: Action): Node | string | null {
    const { device } = actions;
    if (device === 'touch' && action === 'use' && heldIcon) return heldIcon.cloneNode();
    if (device === 'touch') return TOUCH_GLYPHS[action] === undefined ? null : glyph(TOUCH_GLYPHS[action]);
    const control = controlsOf(action, device, settings.current[`${device}Bindings`]).at(0);
    if (control === undefined) return null;
    return pictureOf(device, control);
  }

  function createChip(contents: () => Node | string | null): HTMLElement {
    const chip = element('kbd', 'chip', [], { 'aria-hidden': true });
    const paint = (): void => {
      const shown = contents();
      chip.hidden = shown === null;
      // The style sheet draws the letters, so that they are no part of a button's own text.
      chip.dataset.label = typeof shown === 'string' ? shown : '';
      chip.replaceChildren(shown instanceof Node ? shown : '');
    };
    paint();
    painters.set(chip, paint);
    chips.add(new WeakRef(chip));
    return chip;
  }

  // The player's own letters: from the browser where it tells, and otherwise as keys are pressed.
  addEventListener(
    'keydown',
    (event) => {
      if (!event.shiftKey && !event.altKey) learnKey(event.code, event.key);
    },
    { capture: true },
  );
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((key, code) => learnKey(code, key)),
    () => {},
  );
  settings.watch(redraw);

  return {
    // With no control of its own, the Tames screen is reached through the quick menu.
    chip: (action) =>
      createChip(() => contentsFor(action) ?? (action === 'tames' ? contentsFor('wheel') : null)),
    padChip: (button) =>
      createChip(() => (actions.device === 'gamepad' ? pictureOf('gamepad', button) : null)),
    label,
    showHeld(icon) {
      heldIcon = icon;
      if (actions.device === 'touch') redraw();
    },
    redraw,
  };
}

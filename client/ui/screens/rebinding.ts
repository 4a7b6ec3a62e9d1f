import { ACTIONS, type Action, type BindableDevice, MOVE_ACTIONS } from '../../input/action.ts';
import { actionsOf, areRivals, controlsOf } from '../../input/bindings.ts';
import { element } from '../dom.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button } from '../widgets.ts';
import { touchBindingRows } from './device-rows.ts';

export interface Rebinding {
  readonly rows: HTMLElement[];
  stopWaiting(): void;
}

const DEVICES = ['keyboard', 'gamepad'] as const;
/** Any pad button can be bound, so none is left to cancel with. */
const WAIT_MS = 5000;

/** A table of every action with its key and its pad button. Choosing one waits for its replacement. */
export function createRebinding({ actions, settings, hints }: UiContext): Rebinding {
  const painters: (() => void)[] = [];
  let waiting: { cell: HTMLElement; timer: number } | null = null;
  let boundByClick = false;

  function paintAll(): void {
    for (const paint of painters) paint();
  }

  function stopWaiting(): void {
    actions.cancelCapture();
    clearTimeout(waiting?.timer);
    waiting = null;
    paintAll();
  }

  function waitFor(action: Action, device: BindableDevice, cell: HTMLElement): void {
    stopWaiting();
    waiting = { cell, timer: window.setTimeout(stopWaiting, WAIT_MS) };
    actions.captureNext((pressedOn, control) => {
      boundByClick = control.startsWith('Mouse');
      stopWaiting();
      if (pressedOn !== device || control === 'Escape') return;
      const key = `${device}Bindings` as const;
      settings.change({ [key]: { ...settings.current[key], [action]: [control] } });
    });
    paintAll();
  }

  function createCell(action: Action, device: BindableDevice): HTMLElement {
    const cell = button('binding', [], () => waitFor(action, device, cell));
    painters.push(() => {
      const changes = settings.current[`${device}Bindings`];
      const controls = controlsOf(action, device, changes);
      const rivals = controls
        .flatMap((control) => actionsOf(control, device, changes))
        .filter((other) => areRivals(other, action));
      const bound =
        controls.map((control) => hints.label(device, control)).join(' / ') || TEXT.bindings.unbound;
      const shown = waiting?.cell === cell ? TEXT.bindings.waiting : bound;
      const conflict =
        rivals.length > 0 ? TEXT.bindings.conflict(rivals.map((rival) => TEXT.actions[rival])) : '';
      cell.replaceChildren(shown, element('small', '', [conflict]));
      cell.classList.toggle('conflict', conflict !== '');
      cell.classList.toggle('unbound', controls.length === 0);
      const label = TEXT.bindings.button(TEXT.actions[action], TEXT.settings.groups[device], shown);
      cell.setAttribute('aria-label', `${label} ${conflict}`.trim());
    });
    return cell;
  }

  function createRow(action: Action): HTMLElement {
    const steered = MOVE_ACTIONS.some((direction) => direction === action);
    const padCell = steered
      ? element('span', 'binding fixed', [TEXT.bindings.stick])
      : createCell(action, 'gamepad');
    return element('div', 'binding-row', [
      element('span', '', [TEXT.actions[action]]),
      createCell(action, 'keyboard'),
      padCell,
    ]);
  }

  // The mouse button that has just been bound must not go on to press whatever lies under it.
  function swallowBindingClick(event: Event): void {
    if (!boundByClick) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('click', swallowBindingClick, { capture: true });
  addEventListener('pointerup', () => setTimeout(() => (boundByClick = false)));

  const headings = DEVICES.map((device) => element('h3', '', [TEXT.settings.groups[device]]));
  const reset = button('button', [TEXT.bindings.reset], () =>
    settings.change({ keyboardBindings: {}, gamepadBindings: {}, touchBindings: {} }),
  );
  const rows = [
    element('div', 'binding-row', [element('span'), ...headings]),
    ...ACTIONS.map(createRow),
    ...touchBindingRows(settings),
    element('div', 'button-row', [reset]),
  ];
  settings.watch(paintAll);
  return { rows, stopWaiting };
}

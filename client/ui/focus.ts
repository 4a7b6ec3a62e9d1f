import { nearestBox } from './nearest-box.ts';

/** Controls that take left and right for themselves, such as sliders. */
const adjusters = new WeakMap<Element, (step: -1 | 1) => void>();

export function onAdjust(control: HTMLElement, adjust: (step: -1 | 1) => void): void {
  adjusters.set(control, adjust);
}

export function controlsIn(container: HTMLElement): HTMLElement[] {
  const controls = container.querySelectorAll<HTMLElement>('button, input');
  return [...controls].filter((control) => control.getClientRects().length > 0);
}

export function focusedIn(container: HTMLElement): HTMLElement | undefined {
  return controlsIn(container).find((control) => control === document.activeElement);
}

export function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: 'nearest' });
}

/** A setting is steered to as its whole row, wherever in the row its control sits. */
function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('.setting') ?? control).getBoundingClientRect();
}

/** Moves the focus to whatever lies in a direction (y down), and says whether anything happened. */
export function moveFocus(container: HTMLElement, x: number, y: number): boolean {
  const current = focusedIn(container);
  const others = controlsIn(container).filter((control) => control !== current);
  if (current === undefined) {
    focusOn(others.at(0));
    return true;
  }
  const adjust = adjusters.get(current);
  if (adjust !== undefined && Math.abs(x) > Math.abs(y)) {
    adjust(x > 0 ? 1 : -1);
    return true;
  }
  // Rows that have scrolled out of sight lie under the header, so a list is used up before it is left.
  const list = current.closest('.scrolls');
  const nearest = (controls: HTMLElement[]): HTMLElement | undefined =>
    controls[nearestBox(boxOf(current), controls.map(boxOf), x, y)];
  const next = nearest(others.filter((control) => list?.contains(control))) ?? nearest(others);
  focusOn(next);
  return next !== undefined;
}

import type { PanelHit } from './panel.ts';

function slideTo(slider: HTMLInputElement, x: number): void {
  const { left, width } = slider.getBoundingClientRect();
  const [min, max] = [Number(slider.min), Number(slider.max)];
  slider.valueAsNumber = min + ((x - left) / width) * (max - min);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Returns a function that takes, each frame, where the controller points on a screen and whether it is pulled. */
export function createPointer(): (hit: PanelHit | null, isPulled: boolean) => void {
  let pointed: HTMLElement | null = null;
  let sliding: HTMLInputElement | null = null;
  let wasPulled = false;

  function press(target: Element, { x, y }: PanelHit): void {
    if (target instanceof HTMLInputElement && target.type === 'range') sliding = target;
    else
      target.dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, clientX: x, clientY: y }),
      );
  }

  return (hit, isPulled) => {
    // A runtime may lay its mirror of the picture over the page.
    const target = hit && document.elementsFromPoint(hit.x, hit.y).find((met) => met.closest('#interface'));
    const control = target?.closest<HTMLElement>('button, input') ?? null;
    // Only on arrival, so that a resting hand does not take the focus back from the stick.
    if (control !== pointed) control?.focus({ preventScroll: true });
    pointed = control;
    if (hit && target && isPulled && !wasPulled) press(target, hit);
    if (hit && sliding && isPulled) slideTo(sliding, hit.x);
    else if (!isPulled) {
      sliding?.dispatchEvent(new Event('change', { bubbles: true }));
      sliding = null;
    }
    wasPulled = isPulled;
  };
}

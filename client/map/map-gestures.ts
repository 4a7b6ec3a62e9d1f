/** Positions are CSS pixels from the middle of the surface. */
export interface MapGestures {
  drag(right: number, down: number): void;
  /** Above 1 moves closer. The land under the position stays there. */
  zoom(factor: number, right: number, down: number): void;
  tap(right: number, down: number): void;
}

const TAP_PIXELS = 8;
const WHEEL_PIXELS_TO_DOUBLE = 240;
const PIXELS_PER_WHEEL_LINE = 33;

/** Dragging, pinching, tapping and the wheel. */
export function listenForGestures(surface: HTMLElement, gestures: MapGestures): void {
  const pointers = new Map<number, DOMPoint>();
  let travel = 0;
  /** It holds for a whole gesture, or the panel's own rising would count as a drag. */
  let box = new DOMRect();

  function positionOf(event: MouseEvent): DOMPoint {
    if (pointers.size === 0) box = surface.getBoundingClientRect();
    return new DOMPoint(event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2);
  }

  surface.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) pointers.clear();
    travel = event.isPrimary ? 0 : Infinity;
    pointers.set(event.pointerId, positionOf(event));
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (from === undefined) return;
    const to = positionOf(event);
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(event.pointerId, to);
    travel += Math.hypot(to.x - from.x, to.y - from.y);
    gestures.drag((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other === undefined) return;
    const gap = (point: DOMPoint): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    gestures.zoom(gap(to) / gap(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
  });

  surface.addEventListener('pointerup', (event) => {
    const { x, y } = positionOf(event);
    if (pointers.delete(event.pointerId) && travel < TAP_PIXELS) gestures.tap(x, y);
  });
  surface.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));

  surface.addEventListener('wheel', (event) => {
    event.preventDefault();
    const { x, y } = positionOf(event);
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    gestures.zoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), x, y);
  });
}

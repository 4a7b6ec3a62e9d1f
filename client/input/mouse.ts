import type { Settings } from '../settings.ts';
import type { PointerLock } from './pointer-lock.ts';
import type { Switchboard } from './switchboard.ts';

const RADIANS_PER_PIXEL = 0.0022;
/** A wheel's notch is about 100 pixels; a trackpad sends a stream of small steps. */
const WHEEL_PIXELS_PER_STEP = 50;

export function listenToMouse(
  surface: HTMLElement,
  board: Switchboard,
  lock: PointerLock,
  settings: Settings,
): void {
  let dragging = false;
  let wheelTravel = 0;

  // Mouse events, because pointer events report only the first of several buttons.
  surface.addEventListener('mousedown', (event) => {
    if (board.resting) return;
    event.preventDefault();
    dragging = true;
    // The click that takes the pointer throws no spear, unless the pointer cannot be had at all.
    if (lock.locked || lock.refused) board.pressControl('keyboard', `Mouse${event.button}`, event.timeStamp);
    lock.request();
  });

  addEventListener('mouseup', (event) => {
    dragging = false;
    board.release(`Mouse${event.button}`, event.timeStamp);
  });

  addEventListener('mousemove', (event) => {
    if (!lock.locked && !(dragging && event.buttons !== 0)) return;
    const scale = RADIANS_PER_PIXEL * settings.current.mouseSensitivity;
    board.turn(event.movementX * scale, event.movementY * scale, event.timeStamp);
  });

  addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse' && (event.movementX !== 0 || event.movementY !== 0))
      board.device = 'keyboard';
  });

  addEventListener(
    'pointerdown',
    (event) => {
      board.device = event.pointerType === 'mouse' ? 'keyboard' : 'touch';
      if (event.pointerType === 'mouse') board.capture?.('keyboard', `Mouse${event.button}`);
    },
    { capture: true },
  );

  addEventListener('wheel', (event) => {
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    wheelTravel += inPixels ? event.deltaY : Math.sign(event.deltaY) * WHEEL_PIXELS_PER_STEP;
    if (Math.abs(wheelTravel) < WHEEL_PIXELS_PER_STEP) return;
    const control = wheelTravel > 0 ? 'WheelDown' : 'WheelUp';
    wheelTravel = 0;
    board.capture?.('keyboard', control);
    if (board.resting) return;
    board.pressControl('keyboard', control, event.timeStamp);
    board.release(control, event.timeStamp);
  });
}

import type { Settings } from '../settings.ts';
import type { BindableDevice, ControlState, Device, Look, PlayAction } from './action.ts';
import { createPads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMouse } from './mouse.ts';
import type { PadFamily } from './pad-layouts.ts';
import { createPointerLock } from './pointer-lock.ts';
import type { Stick } from './stick.ts';
import { createSwitchboard, type MenuListener } from './switchboard.ts';
import { createTimeline } from './timeline.ts';
import { type Fingers, listenToTouch } from './touch.ts';

/** The one action layer: keys, mouse, pads and fingers in, named actions out. */
export interface Actions {
  /** Reads the pads. Call it once a frame, before stepping. */
  poll(now: number): void;
  /** The controls during the movement step that ends at `time`, on the `performance.now()` clock. */
  stepTo(time: number): ControlState;
  /** Turning that no step has taken yet, for the camera to add. */
  pendingLook(): Look;
  /** The device last used. */
  readonly device: Device;
  /** `strength` runs from 0 to 1. */
  rumble(strength: number, seconds: number): void;

  // The rest serves the interface.
  readonly padFamily: PadFamily;
  readonly padTilt: Readonly<Stick>;
  readonly fingers: Fingers;
  readonly pointerLocked: boolean;
  isHeld(action: PlayAction): boolean;
  /** Resting lets go of every play action and of the pointer. The layer starts at rest. */
  setResting(resting: boolean): void;
  serveMenus(listener: MenuListener): void;
  /** Hands the next key, button or turn of the wheel to `receive` in place of its action. */
  captureNext(receive: (device: BindableDevice, control: string) => void): void;
  cancelCapture(): void;
}

// Pads send no events. Reading them between frames too keeps a quick tap from being missed.
const PAD_READ_MS = 8;
const PAD_SEARCH_MS = 50;

export function createActions(surface: HTMLElement, settings: Settings): Actions {
  const timeline = createTimeline();
  const board = createSwitchboard(
    timeline,
    settings,
    matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  );
  const lock = createPointerLock(surface, () => board.menus?.onPointerLost());
  const pads = createPads(board, settings);
  const fingers = listenToTouch(surface, board, settings);
  let locksInPlay = false;
  listenToKeyboard(board);
  listenToMouse(surface, board, lock, settings);

  function poll(now: number): void {
    // Firefox hides the Gamepad API from pages served over plain http.
    if ('getGamepads' in navigator) pads.read(navigator.getGamepads(), now);
  }

  function keepPolling(): void {
    poll(performance.now());
    setTimeout(keepPolling, pads.activeSlot === -1 ? PAD_SEARCH_MS : PAD_READ_MS);
  }

  function letGo(): void {
    fingers.liftAll(performance.now());
    board.releaseAll(performance.now());
  }

  addEventListener('blur', letGo);
  document.addEventListener('visibilitychange', letGo);
  document.addEventListener('pointerlockchange', () => {
    if (lock.locked) locksInPlay = true;
  });
  keepPolling();

  return {
    poll,
    stepTo: (time) => timeline.stepTo(time),
    pendingLook: () => timeline.pendingLook(),
    get device() {
      return board.device;
    },
    rumble(strength, seconds) {
      if (board.device !== 'gamepad' || !settings.current.rumble) return;
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      // Many pads have no motor, and a hidden page may not use one.
      const motor = navigator.getGamepads()[pads.activeSlot]?.vibrationActuator;
      motor?.playEffect('dual-rumble', effect).catch(() => {});
    },
    get padFamily() {
      return pads.family;
    },
    padTilt: pads.tilt,
    fingers,
    get pointerLocked() {
      return lock.locked;
    },
    isHeld: (action) => board.isHeld(action),
    setResting(resting) {
      if (resting === board.resting) return;
      fingers.liftAll(performance.now());
      board.setResting(resting, performance.now());
      if (resting) lock.release();
      else if (locksInPlay && board.device === 'keyboard') lock.request();
    },
    serveMenus(listener) {
      board.menus = listener;
    },
    captureNext(receive) {
      board.capture = (device, control) => {
        board.capture = null;
        receive(device, control);
      };
    },
    cancelCapture() {
      board.capture = null;
    },
  };
}

import type { Settings } from '../settings.ts';
import type { Action, BindableDevice, ControlState, Device, Look, PlayAction } from './action.ts';
import { createPads, type Pads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMouse } from './mouse.ts';
import type { PadFamily, PadReading } from './pad-layouts.ts';
import { createPointerLock } from './pointer-lock.ts';
import type { Stick } from './stick.ts';
import { createSwitchboard, type MenuListener } from './switchboard.ts';
import { createTimeline } from './timeline.ts';
import { type Fingers, listenToTouch } from './touch.ts';

/** A pad that the browser's list does not have. */
export interface ExtraPad {
  readonly pad: PadReading;
  rumble(strength: number, seconds: number): void;
}

/** The one action layer: keys, mouse, pads and fingers in, named actions out. */
export interface Actions {
  /** Reads the pads. Call it once a frame, before stepping. */
  poll(now: number): void;
  /** The controls during the movement step that ends at `time`, on the `performance.now()` clock. */
  stepTo(time: number): ControlState;
  /** Turning that no step has taken yet, for the camera to add. */
  pendingLook(): Look;
  forget(action: PlayAction): void;
  /** The device last used. */
  readonly device: Device;
  /** `strength` runs from 0 to 1. */
  rumble(strength: number, seconds: number): void;
  plugIn(extra: ExtraPad | null): void;
  /** Aim assist: the share of its speed at which a stick turns the view. */
  setStickSpeed(share: number): void;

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
  borrowPad(borrower: Pads['borrower']): void;
  /** Presses an action and lets it go. */
  tap(action: Action): void;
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
  let extraPad: ExtraPad | null = null;
  listenToKeyboard(board);
  listenToMouse(surface, board, lock, settings);

  function poll(now: number): void {
    // Firefox hides the Gamepad API from pages served over plain http.
    const connected = 'getGamepads' in navigator ? navigator.getGamepads() : [];
    pads.read(extraPad ? [...connected, extraPad.pad] : connected, now);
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
    forget: (action) => timeline.forget(action),
    get device() {
      return board.device;
    },
    rumble(strength, seconds) {
      if (board.device !== 'gamepad' || !settings.current.rumble) return;
      extraPad?.rumble(strength, seconds);
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      // Many pads have no motor, and a hidden page may not use one.
      const motor = navigator.getGamepads()[pads.activeSlot]?.vibrationActuator;
      motor?.playEffect('dual-rumble', effect).catch(() => {});
    },
    plugIn(extra) {
      extraPad = extra;
      if (extra) pads.takeUp(extra.pad);
    },
    setStickSpeed(share) {
      pads.lookSpeed = share;
    },
    borrowPad(borrower) {
      pads.borrower = borrower;
    },
    tap(action) {
      board.press(board.device, 'tap', action, performance.now());
      board.release('tap', performance.now());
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

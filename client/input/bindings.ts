import { ACTIONS, type Action, type BindableDevice } from './action.ts';
import type { PadButton } from './pad-layouts.ts';

/** The controls of each action, the one shown in prompts first. */
export type Bindings = Partial<Record<Action, readonly string[]>>;

// Physical key codes, so that the layout of the letters does not matter. Ctrl, Alt and Meta stay
// unbound: a page cannot stop Ctrl+W from closing its tab.
const KEYBOARD: Record<Action, readonly string[]> = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space'],
  sprint: ['ShiftLeft', 'ShiftRight'],
  crouch: ['KeyC'],
  use: ['Mouse0'],
  throw: ['KeyR'],
  block: ['Mouse2'],
  dodge: ['KeyQ'],
  interact: ['KeyE'],
  view: ['KeyV'],
  rotate: ['KeyR'],
  dismantle: ['KeyX'],
  talk: ['KeyT'],
  nextSlot: ['WheelDown'],
  previousSlot: ['WheelUp'],
  slot1: ['Digit1'],
  slot2: ['Digit2'],
  slot3: ['Digit3'],
  slot4: ['Digit4'],
  slot5: ['Digit5'],
  slot6: ['Digit6'],
  inventory: ['Tab', 'KeyI'],
  map: ['KeyM'],
  journal: ['KeyJ'],
  tames: ['KeyH'],
  build: ['KeyB'],
  invite: ['KeyF'],
  friends: ['KeyO'],
  together: ['KeyG'],
  chat: ['Enter', 'NumpadEnter'],
  ping: ['KeyZ', 'Mouse1'],
  wheel: ['KeyK'],
  photo: ['KeyP'],
  pause: ['Escape'],
  console: ['Backquote'],
  profiler: ['F3'],
};

const GAMEPAD: Partial<Record<Action, readonly PadButton[]>> = {
  jump: ['south'],
  sprint: ['leftStick'],
  crouch: ['rightStick'],
  use: ['rightTrigger'],
  throw: ['right'],
  block: ['leftTrigger'],
  dodge: ['east'],
  interact: ['west'],
  wheel: ['up'],
  rotate: ['right'],
  dismantle: ['left'],
  nextSlot: ['rightBumper'],
  previousSlot: ['leftBumper'],
  inventory: ['north'],
  invite: ['select'],
  map: ['down'],
  build: ['leftTrigger'],
  pause: ['start'],
};

export const DEFAULT_BINDINGS: Record<BindableDevice, Bindings> = { keyboard: KEYBOARD, gamepad: GAMEPAD };

/** `changes` holds only the actions that the player has rebound. */
export function controlsOf(action: Action, device: BindableDevice, changes: Bindings): readonly string[] {
  return changes[action] ?? DEFAULT_BINDINGS[device][action] ?? [];
}

export function actionsOf(control: string, device: BindableDevice, changes: Bindings): Action[] {
  return ACTIONS.filter((action) => controlsOf(action, device, changes).includes(control));
}

const BUILDING: readonly Action[] = ['build', 'rotate', 'dismantle'];
const FIGHTING: readonly Action[] = ['throw', 'block'];

/** Two actions may share a control if one needs a hammer in hand and the other cannot have one. */
export function areRivals(a: Action, b: Action): boolean {
  const areApart = [BUILDING, FIGHTING].every((group) => group.includes(a) || group.includes(b));
  return a !== b && !areApart;
}

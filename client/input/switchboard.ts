import type { Settings } from '../settings.ts';
import {
  type Action,
  type BindableDevice,
  type Device,
  isMenuAction,
  type MenuAction,
  MOVE_ACTIONS,
  type Navigation,
  type PlayAction,
} from './action.ts';
import { actionsOf } from './bindings.ts';
import type { Timeline } from './timeline.ts';

export interface MenuListener {
  /** Says whether the action meant anything just now. */
  onMenuAction(action: MenuAction): boolean;
  /** The browser took the pointer back: the player pressed Escape or left the window. */
  onPointerLost(): void;
  onNavigation(navigation: Navigation): void;
  onDeviceChange(): void;
  /** A pad has been taken up whose layout is not known. */
  onUnknownPad?(): void;
}

/** Where every device reports. It applies bindings and toggles, and feeds the timeline or the menus. */
export interface Switchboard {
  /** The device last used. */
  device: Device;
  menus: MenuListener | null;
  /** While set, it is handed the next key or button in place of that control's action. */
  capture: ((device: BindableDevice, control: string) => void) | null;
  readonly resting: boolean;
  setResting(resting: boolean, time: number): void;
  actionsOf(device: BindableDevice, control: string): Action[];
  /** Presses whatever is bound to `control`, until `release(control)`. */
  pressControl(device: BindableDevice, control: string, time: number): void;
  /** An action stays down for as long as any source holds it. */
  press(device: Device, source: string, action: Action, time: number): void;
  release(source: string, time: number): void;
  releaseAll(time: number): void;
  /** `y` is forwards. A stick at rest never overrides another device's. */
  move(device: Device, x: number, y: number, time: number): void;
  /** In radians, to the right and downwards, as pointers and sticks move. */
  turn(right: number, down: number, time: number): void;
  isHeld(action: PlayAction): boolean;
}

const TOGGLE_SOURCE = 'toggle';

export function createSwitchboard(timeline: Timeline, settings: Settings, firstDevice: Device): Switchboard {
  const holders = new Map<PlayAction, Set<string>>();
  const stick = { device: firstDevice, x: 0, y: 0 };
  let device = firstDevice;
  let resting = true;

  function isHeld(action: PlayAction): boolean {
    return (holders.get(action)?.size ?? 0) > 0;
  }

  function setHolder(action: PlayAction, source: string, holding: boolean, time: number): void {
    const wasHeld = isHeld(action);
    const sources = holders.get(action) ?? new Set();
    holders.set(action, sources);
    if (holding) sources.add(source);
    else sources.delete(source);
    if (isHeld(action) !== wasHeld) timeline.setButton(action, !wasHeld, time);
  }

  function toggles(action: PlayAction, pressedOn: Device): boolean {
    if (pressedOn === 'touch') return action === 'crouch';
    if (action === 'sprint') return settings.current[`${pressedOn}Sprint`] === 'toggle';
    if (action === 'block') return settings.current[`${pressedOn}Block`] === 'toggle';
    return action === 'crouch' && settings.current[`${pressedOn}Crouch`] === 'toggle';
  }

  function isMoving(): boolean {
    return stick.x !== 0 || stick.y !== 0 || MOVE_ACTIONS.some(isHeld);
  }

  function endSprintOnStop(wasMoving: boolean, time: number): void {
    if (wasMoving && !isMoving()) setHolder('sprint', TOGGLE_SOURCE, false, time);
  }

  const board: Switchboard = {
    get device() {
      return device;
    },
    set device(used) {
      if (used === device) return;
      device = used;
      board.menus?.onDeviceChange();
    },
    menus: null,
    capture: null,
    get resting() {
      return resting;
    },
    setResting(value, time) {
      if (value) board.releaseAll(time);
      resting = value;
    },
    actionsOf: (on, control) => actionsOf(control, on, settings.current[`${on}Bindings`]),
    pressControl(on, control, time) {
      board.device = on;
      for (const action of board.actionsOf(on, control)) board.press(on, control, action, time);
    },
    press(on, source, action, time) {
      board.device = on;
      if (isMenuAction(action)) {
        board.menus?.onMenuAction(action);
        return;
      }
      if (resting) return;
      // Breaking into a run stands a crouching hunter up.
      if (action === 'sprint') setHolder('crouch', TOGGLE_SOURCE, false, time);
      if (toggles(action, on)) setHolder(action, TOGGLE_SOURCE, !isHeld(action), time);
      else setHolder(action, source, true, time);
    },
    release(source, time) {
      const wasMoving = isMoving();
      for (const action of holders.keys()) setHolder(action, source, false, time);
      endSprintOnStop(wasMoving, time);
    },
    releaseAll(time) {
      for (const [action, sources] of holders) {
        // A toggled crouch is a stance, not a held key: a look in the pack must not spoil a stalk.
        for (const source of sources)
          setHolder(action, source, action === 'crouch' && source === TOGGLE_SOURCE, time);
      }
      board.move(stick.device, 0, 0, time);
    },
    move(on, x, y, time) {
      const atRest = x === 0 && y === 0;
      if (atRest ? on !== stick.device : resting) return;
      if (x === stick.x && y === stick.y) return;
      const wasMoving = isMoving();
      stick.device = on;
      stick.x = x;
      stick.y = y;
      timeline.setStick(x, y, time);
      endSprintOnStop(wasMoving, time);
    },
    turn(right, down, time) {
      if (resting || (right === 0 && down === 0)) return;
      timeline.turn(-right, settings.current.invertLook ? down : -down, time);
    },
    isHeld,
  };
  return board;
}

export const SLOT_ACTIONS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5', 'slot6'] as const;
export const MOVE_ACTIONS = ['forward', 'back', 'left', 'right'] as const;

/** What the hunter does. These rest while a screen is open. */
export const PLAY_ACTIONS = [
  ...MOVE_ACTIONS,
  'jump',
  'sprint',
  'crouch',
  'use',
  'throw',
  'block',
  'dodge',
  'interact',
  'view',
  'rotate',
  'dismantle',
  'talk',
  'nextSlot',
  'previousSlot',
  ...SLOT_ACTIONS,
] as const;

/** What the interface handles itself. */
export const MENU_ACTIONS = [
  'inventory',
  'map',
  'journal',
  'tames',
  'build',
  'invite',
  'friends',
  'together',
  'chat',
  'ping',
  'wheel',
  'photo',
  'pause',
  'console',
  'profiler',
] as const;
export const ACTIONS = [...PLAY_ACTIONS, ...MENU_ACTIONS] as const;

/** The places of the touch buttons, each named after what it does until it is rebound. */
export const TOUCH_SPOTS = ['use', 'interact', 'jump', 'crouch', 'throw', 'block', 'dodge', 'wheel'] as const;

export type TouchSpot = (typeof TOUCH_SPOTS)[number];
export type PlayAction = (typeof PLAY_ACTIONS)[number];
export type MenuAction = (typeof MENU_ACTIONS)[number];
export type Action = PlayAction | MenuAction;

/** The keyboard and the mouse count as one device. */
export type Device = 'keyboard' | 'gamepad' | 'touch';
export type BindableDevice = Exclude<Device, 'touch'>;

/** How keys and pads get around an open screen. Directions have x to the right and y down. */
export type Navigation =
  | { kind: 'move'; x: number; y: number }
  | { kind: 'page'; step: -1 | 1 }
  | { kind: 'accept' }
  | { kind: 'cancel' };

/** A turn in radians: yaw grows to the left and pitch upwards. */
export interface Look {
  yaw: number;
  pitch: number;
}

/** The controls during one movement step. The object is reused by the next step. */
export interface ControlState {
  /** To the right. With `moveY` it is never longer than 1. */
  moveX: number;
  /** Forwards. */
  moveY: number;
  /** Radians turned during the step. */
  lookYaw: number;
  lookPitch: number;
  held(action: PlayAction): boolean;
  /** True for exactly one step per press. */
  pressed(action: PlayAction): boolean;
}

export function isMenuAction(action: Action): action is MenuAction {
  return MENU_ACTIONS.some((menuAction) => menuAction === action);
}

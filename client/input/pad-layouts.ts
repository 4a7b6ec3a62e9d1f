/** By position, in the order of the browser's standard mapping. */
export const PAD_BUTTONS = [
  'south',
  'east',
  'west',
  'north',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'up',
  'down',
  'left',
  'right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

export const PAD_LAYOUT_CHOICES = ['auto', 'standard', 'xbox', 'playstation'] as const;
type PadLayoutChoice = (typeof PAD_LAYOUT_CHOICES)[number];

/** Whose symbols are printed on the buttons. */
export type PadFamily = 'xbox' | 'playstation' | 'nintendo';

/** A button's index, or one half of an axis. */
type Source = number | { axis: number; sign: -1 | 1 };

export interface PadLayout {
  /** In the order of `PAD_BUTTONS`. */
  buttons: readonly Source[];
  /** Each stick's x axis; its y axis is the next. */
  moveAxis: number;
  lookAxis: number;
}

export type PadReading = Pick<Gamepad, 'id' | 'mapping' | 'axes' | 'buttons'>;

// An unmapped Linux pad has eight axes: the triggers rest at -1, and the last two are the d-pad.
const UNMAPPED_AXES = 8;
const UNMAPPED_TRIGGERS: Source[] = [
  { axis: 2, sign: 1 },
  { axis: 5, sign: 1 },
];
const UNMAPPED_DPAD: Source[] = [
  { axis: 7, sign: -1 },
  { axis: 7, sign: 1 },
  { axis: 6, sign: -1 },
  { axis: 6, sign: 1 },
];

const LAYOUTS: Record<Exclude<PadLayoutChoice, 'auto'>, PadLayout> = {
  standard: { buttons: PAD_BUTTONS.map((_, index) => index), moveAxis: 0, lookAxis: 2 },
  xbox: {
    buttons: [0, 1, 2, 3, 4, 5, ...UNMAPPED_TRIGGERS, 6, 7, 9, 10, ...UNMAPPED_DPAD],
    moveAxis: 0,
    lookAxis: 3,
  },
  playstation: {
    buttons: [0, 1, 3, 2, 4, 5, ...UNMAPPED_TRIGGERS, 8, 9, 11, 12, ...UNMAPPED_DPAD],
    moveAxis: 0,
    lookAxis: 3,
  },
};

/** Names vary by browser, but carry the maker's USB vendor id. */
export function familyOf(padName: string): PadFamily {
  if (/xbox|045e/i.test(padName)) return 'xbox';
  if (/054c|dualsense|dualshock|playstation/i.test(padName)) return 'playstation';
  return /057e|nintendo|pro controller|joy-con/i.test(padName) ? 'nintendo' : 'xbox';
}

export function layoutOf(pad: PadReading, choice: PadLayoutChoice): PadLayout {
  if (choice !== 'auto') return LAYOUTS[choice];
  if (pad.mapping === 'standard' || pad.axes.length !== UNMAPPED_AXES) return LAYOUTS.standard;
  return familyOf(pad.id) === 'playstation' ? LAYOUTS.playstation : LAYOUTS.xbox;
}

/** How far a button is pushed, from 0 to 1. */
export function pressureOn(pad: PadReading, source: Source): number {
  if (typeof source !== 'number') return Math.max(0, (pad.axes.at(source.axis) ?? 0) * source.sign);
  const button = pad.buttons.at(source);
  return button === undefined ? 0 : button.value || Number(button.pressed);
}

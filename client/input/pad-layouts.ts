import * as v from 'valibot';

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
export type PadFamily = 'xbox' | 'playstation' | 'nintendo' | 'headset';

/** The controllers of a headset, which play as one pad. */
export const HEADSET_PAD_NAME = 'WebXR';

/** The four halves of axes that a layout's `sticks` lists. */
export const STICK_MOVES = ['moveRight', 'moveDown', 'lookRight', 'lookDown'] as const;

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const HalfAxisSchema = v.object({ axis: Index, sign: v.picklist([-1, 1]) });
/** A button's index, one half of an axis, or one position of a hat. */
const SourceSchema = v.union([Index, HalfAxisSchema, v.object({ axis: Index, hat: v.number() })]);

/** Null stands for a control that the pad lacks. */
export const PadLayoutSchema = v.object({
  sticks: v.pipe(v.array(v.nullable(HalfAxisSchema)), v.length(STICK_MOVES.length)),
  /** In the order of `PAD_BUTTONS`. */
  buttons: v.pipe(v.array(v.nullable(SourceSchema)), v.length(PAD_BUTTONS.length)),
});

export type PadLayout = v.InferOutput<typeof PadLayoutSchema>;
export type PadSource = v.InferOutput<typeof SourceSchema>;
export type PadReading = Pick<Gamepad, 'id' | 'mapping' | 'axes' | 'buttons'>;

// An unmapped Linux pad has eight axes: the triggers rest at -1, and the last two are the d-pad.
const UNMAPPED_AXES = 8;
const UNMAPPED_TRIGGERS: PadSource[] = [
  { axis: 2, sign: 1 },
  { axis: 5, sign: 1 },
];
const UNMAPPED_DPAD: PadSource[] = [
  { axis: 7, sign: -1 },
  { axis: 7, sign: 1 },
  { axis: 6, sign: -1 },
  { axis: 6, sign: 1 },
];

/** A hat's neighbouring directions are two sevenths apart, and a diagonal presses both of its own. */
const HAT_TOLERANCE = 0.35;

function sticksOn(...axes: number[]): PadLayout['sticks'] {
  return axes.map((axis) => ({ axis, sign: 1 }));
}

const LAYOUTS: Record<Exclude<PadLayoutChoice, 'auto'>, PadLayout> = {
  standard: { buttons: PAD_BUTTONS.map((_, index) => index), sticks: sticksOn(0, 1, 2, 3) },
  xbox: {
    buttons: [0, 1, 2, 3, 4, 5, ...UNMAPPED_TRIGGERS, 6, 7, 9, 10, ...UNMAPPED_DPAD],
    sticks: sticksOn(0, 1, 3, 4),
  },
  playstation: {
    buttons: [0, 1, 3, 2, 4, 5, ...UNMAPPED_TRIGGERS, 8, 9, 11, 12, ...UNMAPPED_DPAD],
    sticks: sticksOn(0, 1, 3, 4),
  },
};

/** Names vary by browser, but carry the maker's USB vendor id. */
export function familyOf(padName: string): PadFamily {
  if (padName === HEADSET_PAD_NAME) return 'headset';
  if (/xbox|045e/i.test(padName)) return 'xbox';
  if (/054c|dualsense|dualshock|playstation/i.test(padName)) return 'playstation';
  return /057e|nintendo|pro controller|joy-con/i.test(padName) ? 'nintendo' : 'xbox';
}

export interface PadChoices {
  padLayout: PadLayoutChoice;
  /** What the guided set-up found, by the pad's name. */
  learntPads: Readonly<Record<string, PadLayout>>;
}

/** Whether no built-in layout can be right for a pad. */
export function isUnknown(
  { id, mapping, axes, buttons }: PadReading,
  { padLayout, learntPads }: PadChoices,
): boolean {
  if (padLayout !== 'auto' || Object.hasOwn(learntPads, id)) return false;
  return mapping !== 'standard' && axes.length !== UNMAPPED_AXES && buttons.length < PAD_BUTTONS.length;
}

export function layoutOf(pad: PadReading, { padLayout, learntPads }: PadChoices): PadLayout {
  if (pad.id === HEADSET_PAD_NAME) return LAYOUTS.standard;
  if (padLayout !== 'auto') return LAYOUTS[padLayout];
  if (Object.hasOwn(learntPads, pad.id)) return learntPads[pad.id];
  if (pad.mapping === 'standard' || pad.axes.length !== UNMAPPED_AXES) return LAYOUTS.standard;
  return familyOf(pad.id) === 'playstation' ? LAYOUTS.playstation : LAYOUTS.xbox;
}

/** How far a button is pushed, from 0 to 1. */
export function pressureOn(pad: PadReading, source: PadSource | null): number {
  if (source === null) return 0;
  if (typeof source === 'number') {
    const button = pad.buttons.at(source);
    return button === undefined ? 0 : button.value || Number(button.pressed);
  }
  const value = pad.axes.at(source.axis) ?? 0;
  if ('sign' in source) return Math.max(0, value * source.sign);
  // Some hats read 0, which is no direction, until they are first touched.
  return Number(value !== 0 && Math.abs(value - source.hat) < HAT_TOLERANCE);
}

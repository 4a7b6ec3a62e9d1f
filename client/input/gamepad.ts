import type { Settings } from '../settings.ts';
import type { Navigation } from './action.ts';
import {
  familyOf,
  isUnknown,
  layoutOf,
  PAD_BUTTONS,
  type PadButton,
  type PadFamily,
  type PadLayout,
  type PadReading,
  pressureOn,
} from './pad-layouts.ts';
import { type Stick, shapeStick } from './stick.ts';
import type { Switchboard } from './switchboard.ts';

export interface Pads {
  /** Takes `navigator.getGamepads()`, empty slots and all. */
  read(pads: readonly (PadReading | null)[], now: number): void;
  /** Makes a pad the device in hand. */
  takeUp(pad: PadReading): void;
  /** The slot of the pad last used, or -1. */
  readonly activeSlot: number;
  readonly family: PadFamily;
  /** The left stick as it stands, past its dead zone. */
  readonly tilt: Readonly<Stick>;
  /** A factor on the right stick's speed. */
  lookSpeed: number;
  /** While set, it is handed the readings of the pad last touched, which does nothing else. */
  borrower: ((pad: PadReading, now: number) => void) | null;
}

// The gap between the two keeps a half-pulled trigger from chattering.
const PRESS_PRESSURE = 0.4;
const RELEASE_PRESSURE = 0.25;
const LOOK_EXPONENT = 2;
const YAW_RADIANS_PER_SECOND = 3.4;
const PITCH_RADIANS_PER_SECOND = 2.2;
const LONGEST_TURN_SECONDS = 0.5;
const NAVIGATION_TILT = 0.5;
const FIRST_REPEAT_MS = 380;
const NEXT_REPEAT_MS = 120;

const SCREEN_BUTTONS: Partial<Record<PadButton, Navigation>> = {
  south: { kind: 'accept' },
  east: { kind: 'cancel' },
  leftBumper: { kind: 'page', step: -1 },
  rightBumper: { kind: 'page', step: 1 },
};
const DPAD = new Set<PadButton>(['up', 'down', 'left', 'right']);

export function createPads(board: Switchboard, settings: Settings): Pads {
  const down = new Set<PadButton>();
  /** Per slot, a bit for each axis that has been seen near its centre. */
  const centredAxes: number[] = [];
  const move: Stick = { x: 0, y: 0 };
  const look: Stick = { x: 0, y: 0 };
  let activeSlot = -1;
  let family: PadFamily = 'xbox';
  let lastRead = 0;
  let repeatAt: number | null = null;

  /** On an unknown pad, what we take for a stick may be a trigger at rest, which never centres. */
  function axisOf(pad: PadReading, slot: number, half: PadLayout['sticks'][number]): number {
    if (half === null) return 0;
    const { axis, sign } = half;
    const value = (pad.axes.at(axis) ?? 0) * sign;
    if (pad.mapping === 'standard' || Math.abs(value) < NAVIGATION_TILT) centredAxes[slot] |= 1 << axis;
    return centredAxes[slot] & (1 << axis) ? value : 0;
  }

  function readSticks(pad: PadReading, slot: number, { sticks }: PadLayout): boolean {
    const { deadZone } = settings.current;
    shapeStick(axisOf(pad, slot, sticks[0]), axisOf(pad, slot, sticks[1]), deadZone, 1, move);
    shapeStick(axisOf(pad, slot, sticks[2]), axisOf(pad, slot, sticks[3]), deadZone, LOOK_EXPONENT, look);
    return move.x !== 0 || move.y !== 0 || look.x !== 0 || look.y !== 0;
  }

  function isInUse(pad: PadReading | null, slot: number): boolean {
    if (pad === null) return false;
    const layout = layoutOf(pad, settings.current);
    if (readSticks(pad, slot, layout)) return true;
    for (const source of layout.buttons) if (pressureOn(pad, source) > PRESS_PRESSURE) return true;
    return false;
  }

  function press(button: PadButton, now: number): void {
    board.device = 'gamepad';
    const navigation = SCREEN_BUTTONS[button];
    if (board.capture !== null) {
      board.capture('gamepad', button);
      // The press that was just bound must not also move the focus.
      repeatAt = Infinity;
    } else if (board.resting && navigation !== undefined) board.menus?.onNavigation(navigation);
    else if (!(board.resting && DPAD.has(button))) {
      board.pressControl('gamepad', button, now);
      // Nor must the press that opens a screen.
      if (DPAD.has(button)) repeatAt = Infinity;
    }
  }

  function readButtons(pad: PadReading | null, layout: PadLayout | null, now: number): void {
    for (let index = 0; index < PAD_BUTTONS.length; index++) {
      const button = PAD_BUTTONS[index];
      const pressure = pad === null || layout === null ? 0 : pressureOn(pad, layout.buttons[index]);
      if (pressure > PRESS_PRESSURE && !down.has(button)) {
        down.add(button);
        press(button, now);
      } else if (pressure < RELEASE_PRESSURE && down.delete(button)) board.release(button, now);
    }
  }

  function navigate(now: number): void {
    const x = move.x + Number(down.has('right')) - Number(down.has('left'));
    const y = move.y + Number(down.has('down')) - Number(down.has('up'));
    const tilt = Math.hypot(x, y);
    if (tilt < NAVIGATION_TILT) repeatAt = null;
    // A stick still held from running must centre before it moves the focus.
    else if (!board.resting) repeatAt = Infinity;
    else if (board.capture === null && (repeatAt === null || now >= repeatAt)) {
      repeatAt = now + (repeatAt === null ? FIRST_REPEAT_MS : NEXT_REPEAT_MS);
      board.menus?.onNavigation({ kind: 'move', x: x / tilt, y: y / tilt });
    }
  }

  function choosePad(pads: readonly (PadReading | null)[]): PadReading | null {
    const active = pads[activeSlot] ?? null;
    if (isInUse(active, activeSlot)) return active;
    const slot = pads.findIndex(isInUse);
    if (slot === -1) return active;
    activeSlot = slot;
    const pad = pads[slot];
    if (pad) takeUp(pad);
    return pad;
  }

  function takeUp(pad: PadReading): void {
    family = familyOf(pad.id);
    board.device = 'gamepad';
    board.menus?.onDeviceChange();
    if (isUnknown(pad, settings.current)) board.menus?.onUnknownPad?.();
  }

  /** What is down when the pad comes back counts as already pressed. */
  function lend(pad: PadReading | null, now: number): void {
    if (pad) reader.borrower?.(pad, now);
    for (const button of PAD_BUTTONS) down.add(button);
    move.x = move.y = 0;
    repeatAt = Infinity;
  }

  const reader: Pads = {
    takeUp,
    lookSpeed: 1,
    borrower: null,
    read(pads, now) {
      const seconds = Math.min(Math.max(0, now - lastRead) / 1000, LONGEST_TURN_SECONDS);
      lastRead = Math.max(lastRead, now);
      const pad = choosePad(pads);
      if (reader.borrower) return lend(pad, now);
      const layout = pad === null ? null : layoutOf(pad, settings.current);
      if (pad === null || layout === null) move.x = move.y = look.x = look.y = 0;
      else if (readSticks(pad, activeSlot, layout)) board.device = 'gamepad';
      board.move('gamepad', move.x, 0 - move.y, now);
      readButtons(pad, layout, now);
      const turn = seconds * settings.current.padSensitivity * reader.lookSpeed;
      board.turn(look.x * turn * YAW_RADIANS_PER_SECOND, look.y * turn * PITCH_RADIANS_PER_SECOND, now);
      navigate(now);
    },
    tilt: move,
    get activeSlot() {
      return activeSlot;
    },
    get family() {
      return family;
    },
  };
  return reader;
}

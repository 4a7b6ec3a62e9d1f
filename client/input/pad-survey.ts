import {
  PAD_BUTTONS,
  type PadLayout,
  type PadReading,
  type PadSource,
  pressureOn,
  STICK_MOVES,
} from './pad-layouts.ts';

export const SURVEY_STEPS = [...STICK_MOVES, ...PAD_BUTTONS] as const;

const PUSHED = 0.7;
const LET_GO = 0.25;
/** An axis must also have come this far from where it rested, which for a trigger is one end. */
const LEAST_TRAVEL = 0.5;
/** A hat reports its eight directions on one axis, and rests beyond the end of it. */
const HAT_REST = 1.1;
/** A trigger may be a button and an axis at once, and a stick springs past its centre. */
const SETTLING_MS = 250;
/** A pad that lacks a control cannot press "skip". */
export const SKIP_AFTER_MS = 6000;

/** Learns an unknown pad's layout, one control after another. */
export interface PadSurvey {
  /** An index into `SURVEY_STEPS`; their count once it is done. */
  readonly step: number;
  read(pad: PadReading, now: number): void;
  skip(): void;
  /** Null if too much was skipped to get around a menu. */
  layout(): PadLayout | null;
}

export function createPadSurvey(): PadSurvey {
  const found: (PadSource | null)[] = [];
  let rest: { axes: number[]; buttons: boolean[]; since: number } | null = null;
  let quietSince: number | null = null;

  function isNew(source: PadSource): boolean {
    const onSticks = found.slice(0, STICK_MOVES.length);
    if (
      typeof source !== 'number' &&
      onSticks.some((other) => typeof other === 'object' && other?.axis === source.axis)
    )
      return false;
    return !found.some((other) => JSON.stringify(other) === JSON.stringify(source));
  }

  function pushedOn(pad: PadReading, { axes, buttons }: NonNullable<typeof rest>): PadSource[] {
    const movedAxes = pad.axes.flatMap((value, axis): PadSource[] => {
      if (Math.abs(axes[axis]) > HAT_REST) return Math.abs(value) < HAT_REST ? [{ axis, hat: value }] : [];
      const isPushed = Math.abs(value) > PUSHED && Math.abs(value - axes[axis]) > LEAST_TRAVEL;
      return isPushed ? [{ axis, sign: value > 0 ? 1 : -1 }] : [];
    });
    if (found.length < STICK_MOVES.length)
      return movedAxes.filter((source) => typeof source === 'object' && 'sign' in source);
    return [
      ...pad.buttons.flatMap(({ pressed }, index) => (pressed && !buttons[index] ? [index] : [])),
      ...movedAxes,
    ];
  }

  function settle(pad: PadReading, now: number): void {
    const last = found.at(-1) ?? null;
    if (pressureOn(pad, last) > LET_GO) quietSince = null;
    else quietSince ??= now;
    if (quietSince === null || now - quietSince < SETTLING_MS) return;
    rest = { axes: [...pad.axes], buttons: pad.buttons.map(({ pressed }) => pressed), since: now };
  }

  function record(source: PadSource | null): void {
    found.push(source);
    rest = quietSince = null;
  }

  return {
    get step() {
      return found.length;
    },
    read(pad, now) {
      if (found.length === SURVEY_STEPS.length) return;
      if (!rest) return settle(pad, now);
      const source = pushedOn(pad, rest).find(isNew);
      if (source !== undefined || now - rest.since > SKIP_AFTER_MS) record(source ?? null);
    },
    skip: () => record(null),
    layout() {
      const [moveX, moveY, , , south] = found;
      if (moveX === null || moveY === null || south === null) return null;
      const sticks = found
        .slice(0, STICK_MOVES.length)
        .map((source) => (typeof source === 'object' && source && 'sign' in source ? source : null));
      return { sticks, buttons: found.slice(STICK_MOVES.length) };
    },
  };
}

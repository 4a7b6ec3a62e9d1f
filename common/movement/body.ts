import type { Point } from '../math/point.ts';

export const MODES = ['walk', 'air', 'swim', 'climb', 'fly'] as const;
export type Mode = (typeof MODES)[number];

/** All that movement remembers from step to step. `y` is the feet. */
export interface Body extends Point {
  velocityX: number;
  velocityY: number;
  velocityZ: number;
  mode: Mode;
  /** From 0 to 1. */
  stamina: number;
  /** Set when stamina runs out, until enough of it is back. */
  winded: boolean;
  /** How far a bar of stamina goes, against an ordinary one. The host sets it. */
  endurance: number;
  /** Counts down from the start of a dodge. */
  dodgeSteps: number;
  /** The species that it rides, by its number, and the yaw that the mount faces. */
  mount: number | null;
  heading: number;
}

/** What a player asks of their body for one step. */
export interface Input {
  /** To the right and forwards, each from -1 to 1. */
  moveX: number;
  moveY: number;
  yaw: number;
  pitch: number;
  jump: boolean;
  sprint: boolean;
  crouch: boolean;
  /** The arms are striking, or holding a bow drawn. It travels with the steps, so that its cost is predicted. */
  straining: boolean;
  block: boolean;
  dodge: boolean;
}

export const RESTING_INPUT: Readonly<Input> = {
  moveX: 0,
  moveY: 0,
  yaw: 0,
  pitch: 0,
  jump: false,
  sprint: false,
  crouch: false,
  straining: false,
  block: false,
  dodge: false,
};

export function createBody({ x, y, z }: Readonly<Point>): Body {
  return {
    x,
    y,
    z,
    velocityX: 0,
    velocityY: 0,
    velocityZ: 0,
    mode: 'air',
    stamina: 1,
    winded: false,
    endurance: 1,
    dodgeSteps: 0,
    mount: null,
    heading: 0,
  };
}

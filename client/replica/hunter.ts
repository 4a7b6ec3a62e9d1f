import type { Point } from '#common/math/point.ts';
import type { Mode } from '#common/movement/body.ts';
import type { Gesture } from '#common/rules/gesture.ts';
import type { Item } from '#common/space/content.ts';

/** A player as the picture shows them, whether a friend or oneself. */
export interface SeenHunter extends Point {
  id: number;
  /** Of the gaze. */
  yaw: number;
  pitch: number;
  velocityX: number;
  velocityZ: number;
  mode: Mode;
  crouching: boolean;
  dead: boolean;
  held: Item | null;
  gesture: Gesture | null;
  gestureSeconds: number;
}

export function createSeenHunter(id: number): SeenHunter {
  return {
    id,
    x: 0,
    y: 0,
    z: 0,
    yaw: 0,
    pitch: 0,
    velocityX: 0,
    velocityZ: 0,
    mode: 'walk',
    crouching: false,
    dead: false,
    held: null,
    gesture: null,
    gestureSeconds: 0,
  };
}

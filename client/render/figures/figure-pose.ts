import type { Activity } from '#common/creatures/leg.ts';
import type { Gesture } from '#common/rules/gesture.ts';

/** Where a creature or a hunter is in this frame, and what it is doing. */
export interface FigurePose {
  /** A whole number, unique among creatures and hunters together. It also picks the colouring. */
  id: number;
  /** An index into the layer's figures. */
  figure: number;
  x: number;
  /** The feet. */
  y: number;
  z: number;
  yaw: number;
  /** Of the gaze. */
  pitch: number;
  scale: number;
  /** Metres a second. It picks the gait; the stride itself follows the distance covered. */
  speed: number;
  activity: Activity | 'crouch' | 'jump' | 'swim' | 'climb';
  activitySeconds: number;
  /** Played by the upper body, over any activity. */
  gesture: Gesture | null;
  gestureSeconds: number;
  carrying: 'pole' | 'thing' | null;
  /** Whether the camera is at this figure's eyes. */
  firstPerson: boolean;
}

export function createFigurePose(): FigurePose {
  return {
    id: 0,
    figure: 0,
    x: 0,
    y: 0,
    z: 0,
    yaw: 0,
    pitch: 0,
    scale: 1,
    speed: 0,
    activity: 'idle',
    activitySeconds: 0,
    gesture: null,
    gestureSeconds: 0,
    carrying: null,
    firstPerson: false,
  };
}

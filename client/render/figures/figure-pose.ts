import type { Quaternion } from 'three';
import type { Activity } from '#common/creatures/leg.ts';
import type { Gesture } from '#common/rules/gesture.ts';

/** How what is in the right hand is held. */
export type Load = 'pole' | 'thing' | 'tool' | 'bow';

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
  /** The yaw that a creature's head turns to. With null it watches whoever is near. */
  gaze: number | null;
  scale: number;
  /** From 0, grown, to 1, newly hatched. It enlarges the head; `scale` sets the size. */
  youth: number;
  /** Metres a second. It picks the gait; the stride itself follows the distance covered. */
  speed: number;
  activity: Activity | 'crouch' | 'jump' | 'swim' | 'climb' | 'ride' | 'ride-wide';
  activitySeconds: number;
  /** Played by the upper body, over any activity. */
  gesture: Gesture | null;
  gestureSeconds: number;
  /** Since its last wound, at which it flashes. */
  hurtSeconds: number;
  carrying: Load | null;
  /** Which of a person's looks. It wraps round. */
  look: number;
  /** The colour of a person's cloth. It wraps round too. */
  dye: number;
  /** Names of gear. Those that the figure has are shown. */
  worn: readonly string[];
  /** Whether the camera is at this figure's eyes. */
  firstPerson: boolean;
  /** A spot on a creature that something is fixed to: a bone, and metres from the origin of the figure at rest. */
  fixing: { readonly bone: string; readonly ahead: number; readonly up: number } | null;
  /** For a rider: how the saddle faces, and the radians by which their trunk is turned from that. */
  astride: { readonly facing: Quaternion; readonly twist: number } | null;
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
    gaze: null,
    scale: 1,
    youth: 0,
    speed: 0,
    activity: 'idle',
    activitySeconds: 0,
    gesture: null,
    gestureSeconds: 0,
    hurtSeconds: Infinity,
    carrying: null,
    look: 0,
    dye: 0,
    worn: [],
    firstPerson: false,
    fixing: null,
    astride: null,
  };
}

/** `Object.assign` would allocate for each number. */
export function copyFigurePose(from: Readonly<FigurePose>, to: FigurePose): FigurePose {
  to.id = from.id;
  to.figure = from.figure;
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  to.yaw = from.yaw;
  to.pitch = from.pitch;
  to.gaze = from.gaze;
  to.scale = from.scale;
  to.youth = from.youth;
  to.speed = from.speed;
  to.activity = from.activity;
  to.activitySeconds = from.activitySeconds;
  to.gesture = from.gesture;
  to.gestureSeconds = from.gestureSeconds;
  to.hurtSeconds = from.hurtSeconds;
  to.carrying = from.carrying;
  to.look = from.look;
  to.dye = from.dye;
  to.worn = from.worn;
  to.firstPerson = from.firstPerson;
  to.fixing = from.fixing;
  to.astride = from.astride;
  return to;
}

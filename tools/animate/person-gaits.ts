import { type Pose, turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import type { Gait, PersonMotion } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { keyed, wave } from './keys.ts';
import { looping, type Motion, once } from './motion.ts';
import { HANGING, placeHand, poseStance, poseTrunk, STANDING, type Stance, stance } from './stance.ts';
import { strideMotion } from './stride.ts';

const IDLE_SECONDS = 6;
const TREAD_SECONDS = 1.8;
const CLIMB = { metres: 1 };
const STROKE = { seconds: 1.1, metres: 2.4 };

/** The character of a gait, in metres and degrees. Negative `bounce` sinks onto each foot, as a runner does. */
interface Carriage {
  lean: number;
  swing: number;
  elbow: number;
  twist: number;
  bounce: number;
  crouch: number;
  fold: number;
  behind: number;
}

const CARRIAGES: Record<'walk' | 'jog' | 'sprint' | 'sneak', Carriage> = {
  walk: { lean: 3, swing: 20, elbow: 18, twist: 6, bounce: 0.018, crouch: 0, fold: -10, behind: 0.03 },
  jog: { lean: 10, swing: 34, elbow: 72, twist: 9, bounce: -0.03, crouch: 0, fold: -42, behind: 0.14 },
  sprint: { lean: 20, swing: 54, elbow: 84, twist: 12, bounce: -0.03, crouch: 0, fold: -62, behind: 0.19 },
  sneak: { lean: 52, swing: 14, elbow: 62, twist: 6, bounce: 0.008, crouch: 0.34, fold: -8, behind: 0.06 },
};

const CROUCHING: Partial<Stance> = {
  lift: -0.42,
  surge: -0.16,
  pitch: -26,
  back: -22,
  head: 42,
  hair: -10,
  leftArm: 48,
  leftElbow: 55,
  leftOut: 12,
  rightArm: 30,
  rightElbow: 60,
  rightOut: 16,
  leftStep: 0.14,
  rightStep: -0.24,
  rightHeel: 42,
  straddle: 0.06,
};

function gaitMotion(rig: Rig, name: keyof typeof CARRIAGES, gait: Gait): Motion {
  const { lean, swing, elbow, twist, bounce, crouch, fold, behind } = CARRIAGES[name];
  const armsAhead = crouch > 0 ? 34 : -swing * 0.18;
  const bodyAt = (time: number): Pose => {
    // 0 as the left foot passes under the body.
    const phase = time - gait.contact / 2;
    const leftBehind = wave(phase - (bounce < 0 ? 0.04 : 0));
    const overLeft = wave(phase + 0.25);
    const now = stance({
      lift: bounce * wave(2 * phase + 0.25) - crouch,
      surge: -crouch * 0.45,
      sway: 0.012 * overLeft,
      roll: 3 * overLeft,
      pitch: -lean * 0.55,
      back: -lean * 0.45 + 30 * bounce * wave(2 * phase + 0.15),
      head: lean * 0.8,
      yaw: twist * leftBehind,
      backYaw: -2.2 * twist * leftBehind,
      headYaw: 1.1 * twist * leftBehind,
      hair: crouch > 0 ? -10 : lean + 400 * bounce * wave(2 * phase + 0.1),
      hairYaw: swing * 0.45 * wave(phase - 0.1),
      leftArm: armsAhead + swing * leftBehind,
      rightArm: armsAhead - swing * leftBehind,
      leftElbow: elbow + swing * 0.4 * leftBehind,
      rightElbow: elbow - swing * 0.4 * leftBehind,
      leftOut: 9,
      rightOut: 9,
      leftFist: bounce < 0 ? 0.85 : 0.35,
      rightFist: bounce < 0 ? 0.85 : 0.35,
    });
    return poseTrunk(rig, now);
  };
  const footwork = { landing: 0, pushOff: -62, fold, forward: -behind, out: crouch > 0 ? 0.02 : -0.035 };
  return strideMotion(rig, {
    name,
    shows: crouch > 0 ? 'crouch' : 'move',
    gait,
    footwork,
    footfalls: [0, 0.5],
    bodyAt,
  });
}

function breathing(rig: Rig, name: string, changes: Partial<Stance>): Motion {
  const base = stance(changes);
  return looping(name, { seconds: IDLE_SECONDS, frames: 12 }, (seconds) => {
    const phase = seconds / IDLE_SECONDS;
    const breath = wave(2 * phase);
    return poseStance(rig, {
      ...base,
      breath: 0.016 * breath,
      sway: 0.022 * wave(phase),
      roll: 2.2 * wave(phase),
      back: base.back + breath,
      headYaw: 9 * wave(phase + 0.15),
      leftOut: base.leftOut + breath,
      rightOut: base.rightOut + breath,
    });
  });
}

function jump(rig: Rig): Motion {
  const flight = keyed(STANDING, [
    [
      0,
      {
        pitch: -8,
        leftArm: -30,
        rightArm: 25,
        leftElbow: 50,
        rightElbow: 60,
        leftLift: 0.12,
        leftStep: 0.15,
        rightStep: -0.25,
        rightHeel: 55,
      },
    ],
    [
      0.22,
      {
        pitch: -6,
        back: -8,
        head: 10,
        hair: -5,
        leftArm: -35,
        leftOut: 25,
        rightArm: 40,
        rightOut: 20,
        leftElbow: 60,
        rightElbow: 75,
        leftLift: 0.38,
        leftStep: 0.2,
        leftHeel: 25,
        rightLift: 0.2,
        rightStep: -0.42,
        rightHeel: 70,
      },
    ],
    [
      0.7,
      {
        pitch: 2,
        back: -10,
        hair: 55,
        leftArm: 12,
        leftOut: 55,
        rightArm: 5,
        rightOut: 48,
        leftElbow: 40,
        rightElbow: 40,
        leftFist: 0.1,
        leftLift: 0.1,
        leftStep: 0.2,
        leftHeel: 12,
        rightLift: 0.14,
        rightStep: -0.15,
        rightHeel: 40,
      },
    ],
  ]);
  return once('jump', { seconds: 0.7, frames: 10 }, (seconds) => poseStance(rig, flight(seconds)));
}

/** A breaststroke with the head up. At an `effort` of 0 it treads water. */
function swimming(rig: Rig, phase: number, effort: number): Pose {
  const reach = wave(phase);
  const spread = wave(phase - 0.25);
  const arm = 45 + effort * (55 + 45 * reach) + 8 * reach;
  const out = 32 + 22 * spread;
  const elbow = 48 - 38 * reach;
  const pose = poseTrunk(
    rig,
    stance({
      lift: -0.1 + 0.27 * effort + 0.02 * spread,
      surge: -0.25 * effort,
      pitch: -10 - 60 * effort,
      back: 12 * effort,
      head: 8 + 44 * effort,
      leftArm: arm,
      rightArm: arm,
      leftOut: out,
      rightOut: out,
      leftElbow: elbow,
      rightElbow: elbow,
      leftFist: 0.1,
      rightFist: 0.1,
    }),
  );
  for (const leg of rig.legs) {
    const kick = phase * (1 + effort) + (leg.side > 0 ? 0 : 0.5);
    turnBone(pose, leg.upper, toRadians(26 - 18 * effort + 17 * wave(kick)));
    turnBone(pose, leg.lower, toRadians(-42 + 20 * effort - 20 * wave(kick + 0.2)));
    turnBone(pose, leg.end, toRadians(-40));
  }
  return pose;
}

/** Each hand and foot holds still on the wall for half a loop, while the body rises past it. */
function climbing(rig: Rig, phase: number): Pose {
  const holdOf = (start: number): { height: number; away: number } => {
    const t = (((phase - start) % 1) + 1) % 1;
    const rise = t < 0.5 ? 1 - 2 * t : smoothstep(0.5, 1, t);
    return { height: (rise * CLIMB.metres) / 2, away: t < 0.5 ? 0 : 0.07 * -wave(t) };
  };
  const [left, right] = [holdOf(0), holdOf(0.5)];
  const pose = poseStance(
    rig,
    stance({
      lift: -0.06,
      surge: -0.04,
      pitch: -10,
      head: 32,
      sway: 0.035 * wave(phase),
      roll: 5 * wave(phase + 0.25),
      straddle: 0.09,
      leftLift: 0.06 + left.height,
      leftStep: 0.12 - left.away,
      leftHeel: 10,
      rightLift: 0.06 + right.height,
      rightStep: 0.12 - right.away,
      rightHeel: 10,
    }),
  );
  for (const [side, { height, away }] of [
    ['left', right],
    ['right', left],
  ] as const) {
    placeHand(rig, pose, side, {
      ...HANGING,
      x: 0.3,
      y: 1.35 + height,
      z: 0.32 - away,
      pitch: 165,
      roll: 85,
      fist: 0.5,
    });
  }
  return pose;
}

/** The knees give, and the body pitches onto its front. */
function die(rig: Rig): Motion {
  const sprawled = {
    lift: -0.83,
    surge: 0.45,
    pitch: -88,
    back: 2,
    headYaw: 65,
    hair: -20,
    leftArm: 4,
    leftOut: 115,
    leftElbow: 5,
    rightArm: 6,
    rightOut: 22,
    rightElbow: 4,
    leftStep: -0.6,
    leftLift: 0.051,
    leftHeel: 140,
    rightStep: -0.68,
    rightLift: 0.051,
    rightHeel: 145,
    straddle: 0.1,
  };
  const fall = keyed(STANDING, [
    [0, {}],
    [0.2, { lift: -0.08, back: 14, head: 22, leftOut: 25, rightOut: 25, leftElbow: 40, rightElbow: 50 }],
    [
      0.6,
      {
        lift: -0.46,
        surge: 0.15,
        pitch: -14,
        back: -16,
        head: -20,
        leftArm: 15,
        rightArm: 20,
        leftStep: -0.25,
        rightStep: -0.3,
        leftHeel: 75,
        rightHeel: 80,
      },
    ],
    [0.95, sprawled],
    [1.08, { ...sprawled, back: 7, lift: -0.81 }],
    [1.25, sprawled],
  ]);
  return once('dead', { seconds: 1.25, frames: 16 }, (seconds) => poseStance(rig, fall(seconds)));
}

/** What a person's whole body does. The first is the idle. */
export function wholeBodyMotions(rig: Rig, motion: PersonMotion): Motion[] {
  return [
    breathing(rig, 'idle', {}),
    ...(['walk', 'jog', 'sprint', 'sneak'] as const).map((name) => gaitMotion(rig, name, motion[name])),
    breathing(rig, 'crouch', CROUCHING),
    jump(rig),
    looping('tread', { shows: 'swim', seconds: TREAD_SECONDS, frames: 12 }, (seconds) =>
      swimming(rig, seconds / TREAD_SECONDS, 0),
    ),
    looping(
      'stroke',
      { shows: 'swim', seconds: STROKE.seconds, stride: STROKE.metres, frames: 16 },
      (seconds) => swimming(rig, seconds / STROKE.seconds, 1),
    ),
    looping('climb', { seconds: 1, stride: CLIMB.metres, frames: 16, footfalls: [0, 0.5] }, (phase) =>
      climbing(rig, phase),
    ),
    die(rig),
  ];
}

import { type Pose, turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { keyed, wave } from './keys.ts';
import { looping, type Motion, once } from './motion.ts';
import { HANGING, placeHand, poseStance, poseTrunk, STANDING, stance } from './stance.ts';

const TREAD_SECONDS = 1.8;
const CLIMB = { metres: 1 };
const STROKE = { seconds: 1.1, metres: 2.4 };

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

/** What a person does off their feet. */
export function featMotions(rig: Rig): Motion[] {
  return [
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

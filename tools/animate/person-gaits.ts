import type { Pose } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import type { Gait, PersonMotion } from '#common/figures/source.ts';
import { wave } from './keys.ts';
import { looping, type Motion } from './motion.ts';
import { poseStance, poseTrunk, type Stance, stance } from './stance.ts';
import { strideMotion } from './stride.ts';

const IDLE_SECONDS = 6;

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

/** What a person does on their feet. The first is the idle. */
export function footMotions(rig: Rig, motion: PersonMotion): Motion[] {
  return [
    breathing(rig, 'idle', {}),
    ...(['walk', 'jog', 'sprint', 'sneak'] as const).map((name) => gaitMotion(rig, name, motion[name])),
    breathing(rig, 'crouch', CROUCHING),
  ];
}

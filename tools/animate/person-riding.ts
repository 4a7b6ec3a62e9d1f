import { turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { wave } from './keys.ts';
import { looping, type Motion } from './motion.ts';
import { HANGING, placeHand, poseTrunk, stance } from './stance.ts';

const RIDE_SECONDS = 4;
/** Metres from the creature's back up to the hips. */
const SEAT_HEIGHT = 0.24;

/** Degrees: how far each thigh is raised and spread, and each knee bent. */
const LEGS = {
  ride: { raised: 52, spread: 36, bent: 74 },
  'ride-wide': { raised: 78, spread: 38, bent: 58 },
};

/** A rider's origin is the saddle, and their left hand is on its pommel. */
function riding(rig: Rig, name: keyof typeof LEGS): Motion {
  const { raised, spread, bent } = LEGS[name];
  return looping(name, { seconds: RIDE_SECONDS, frames: 6 }, (seconds) => {
    const breath = wave(seconds / RIDE_SECONDS);
    const pose = poseTrunk(
      rig,
      stance({
        lift: SEAT_HEIGHT - rig.rest[0].y,
        surge: -0.06,
        back: -14 + breath,
        head: 12,
        hair: 14,
        breath: 0.016 * breath,
        rightArm: 22,
        rightOut: 16,
        rightElbow: 62,
        rightFist: 0.8,
      }),
    );
    for (const leg of rig.legs) {
      turnBone(pose, leg.upper, toRadians(raised));
      turnBone(pose, leg.upper, 0, toRadians(leg.side * spread * 0.7), toRadians(leg.side * spread * 0.6));
      turnBone(pose, leg.lower, toRadians(-bent));
      turnBone(pose, leg.end, toRadians(8));
    }
    return placeHand(rig, pose, 'left', {
      ...HANGING,
      x: 0.06,
      y: 0.42,
      z: 0.29,
      pitch: 70,
      elbow: 28,
      fist: 0.9,
    });
  });
}

export function ridingMotions(rig: Rig): Motion[] {
  return [riding(rig, 'ride'), riding(rig, 'ride-wide')];
}

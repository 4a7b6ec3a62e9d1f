import { bendChain, createPose, type Pose, turnBone } from '#common/figures/pose.ts';
import { toRadians } from '#common/math/angle.ts';
import { ATTACK_SECONDS } from './beast-attacks.ts';
import { keyed, wave } from './keys.ts';
import { looping, type Motion, once } from './motion.ts';
import type { Beast } from './posture.ts';
import { shapeWings } from './wings.ts';

const BEAT_SECONDS = { glide: 4, flap: 0.85, hover: 0.62 };

/** How a flier holds itself, in degrees. `beat` is how far the wings swing; `jaw` and `legs` run from 0 to 1. */
const SOARING = { beat: 3, pitch: 0, neck: -22, head: 14, jaw: 0, legs: 0, tuck: 0 };
type Flight = typeof SOARING;

function poseFlying({ rig, motion, height }: Beast, now: Flight, phase: number): Pose {
  const pose = createPose(rig.bones.length);
  const { beat, tuck } = now;
  // The body rises as the wings come down, and each joint of a wing trails the one before.
  pose.shift.y = -0.004 * beat * height * wave(phase - 0.1);
  turnBone(pose, 0, toRadians(now.pitch + 0.06 * beat * wave(phase + 0.25)));
  bendChain(pose, rig.neck, toRadians(now.neck));
  turnBone(pose, rig.head, toRadians(now.head));
  turnBone(pose, rig.jaw, -toRadians(now.jaw * motion.gape));
  const upstroke = Math.max(0, wave(phase + 0.25)) * beat;
  shapeWings(rig, pose, {
    raise: [
      12 + beat * wave(phase),
      -6 + 0.4 * beat * wave(phase - 0.14),
      -5 + 0.45 * beat * wave(phase - 0.26),
    ],
    sweep: [0.2 * upstroke + 0.4 * tuck, -0.3 * upstroke - 0.4 * tuck, 0.7 * upstroke + tuck],
  });
  const trailing = 1 - now.legs;
  for (const leg of rig.legs) {
    turnBone(pose, leg.upper, toRadians(-95 * trailing - now.pitch * 0.5));
    turnBone(pose, leg.lower, toRadians(38 * trailing));
    turnBone(pose, leg.end, toRadians(-30 * trailing));
    turnBone(pose, leg.digits, toRadians(-80 * trailing));
  }
  return pose;
}

/** Hovering is also how it leaves the ground and how it flares to land. */
export function flightMotions(beast: Beast): Motion[] {
  const steady = (name: keyof typeof BEAT_SECONDS, changes: Partial<Flight>): Motion =>
    looping(name, { seconds: BEAT_SECONDS[name], frames: 16 }, (seconds) =>
      poseFlying(beast, { ...SOARING, ...changes }, seconds / BEAT_SECONDS[name]),
    );
  const swoop = keyed(SOARING, [
    [0, {}],
    [0.4, { pitch: -10, neck: 14, head: -26, jaw: 1, tuck: 42 }],
    [0.6, { pitch: -4, neck: -58, head: 6, legs: 0.8, beat: 20 }],
    [0.85, { pitch: 20, beat: 44, legs: 0.4 }],
    [ATTACK_SECONDS, { beat: 30 }],
  ]);
  return [
    steady('glide', {}),
    steady('flap', { beat: 34, pitch: 3 }),
    steady('hover', { beat: 48, pitch: 38, neck: -28, head: -26, legs: 1 }),
    once('swoop', { seconds: ATTACK_SECONDS, frames: 21 }, (seconds) =>
      poseFlying(beast, swoop(seconds), seconds / BEAT_SECONDS.hover),
    ),
  ];
}

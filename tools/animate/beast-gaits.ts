import { turnBone } from '#common/figures/pose.ts';
import { lerp } from '#common/math/scalar.ts';
import { wave } from './keys.ts';
import type { Motion } from './motion.ts';
import { type Beast, type Behaviour, poseBody, posture } from './posture.ts';
import { type Footwork, strideMotion } from './stride.ts';

/** When each leg lands: left hind, right hind, then left fore and right fore. */
const TWO_LEGS = [0, 0.5];
const AMBLE = [0, 0.5, 0.22, 0.72];
const TROT = [0, 0.5, 0.44, 0.94];
/** A gait whose feet are down for less than this has moments of flight, and sinks onto each foot. */
const SPRINGY_CONTACT = 0.5;
/** Radians. */
const WING_STEP = 0.2;

function footworkOf({ rig, height }: Beast, isRun: boolean): Footwork {
  if (rig.legs.length > 2)
    return { landing: 0, pushOff: -32, fold: isRun ? -35 : -18, forward: 0, out: -0.04 * height };
  // Bipeds put their feet down nearly in line, under their weight.
  const out = -rig.rest[rig.legs[0].end].x * (isRun ? 0.45 : 0.3);
  return { landing: 18, pushOff: -58, fold: isRun ? -35 : -20, forward: 0, out };
}

function bodyOf({ rig, motion }: Beast, isRun: boolean): Behaviour {
  const { stride, speed, contact } = isRun ? motion.run : motion.walk;
  const isBiped = rig.legs.length === 2;
  const looseness = isBiped ? 1 : 0.45;
  // Birds thrust their heads at each step.
  const headBob = isRun ? 1.5 : lerp(7, 1.2, Math.min(1, motion.heft * 2));
  const stoop = isRun ? lerp(26, 7, motion.heft) : 3;
  return (seconds) => {
    // 0 as the left foot passes under the body.
    const phase = (seconds * speed) / stride - contact / 2;
    const overLeft = wave(phase + 0.25);
    const leftBehind = wave(phase);
    const vault = wave(2 * phase + 0.25) * (contact < SPRINGY_CONTACT ? -1.7 : 1);
    const nod = wave(2 * phase + 0.05);
    const pitch = isBiped ? (isRun ? -6 : -1.5) : 0;
    return posture({
      lift: 0.016 * vault * (isBiped ? 1 : 0.7),
      sway: (isRun ? 0.012 : 0.03) * overLeft * looseness,
      roll: 2.5 * overLeft * looseness,
      yaw: 5 * leftBehind * looseness,
      pitch: pitch + (isRun ? 1.5 : 0.6) * nod * looseness,
      backYaw: -7 * leftBehind * looseness,
      neck: -stoop + headBob * nod,
      neckYaw: 3 * leftBehind * looseness,
      head: stoop * (isBiped ? 0.85 : 0.2) - pitch - headBob * nod * 1.1,
      headRoll: -2 * overLeft * looseness,
      jaw: isRun ? 0.22 + 0.08 * nod : 0,
      tail: (isRun ? 4 : 2) + pitch - 5 * vault,
      tailYaw: (isRun ? 14 : 22) * wave(phase + 0.08),
      arms: (isRun ? -18 : 0) + 5 * nod,
    });
  };
}

export function gaitMotions(beast: Beast): Motion[] {
  return (['walk', 'run'] as const).map((name) => {
    const gait = beast.motion[name];
    const behaviour = bodyOf(beast, name === 'run');
    const onFourLegs = gait.contact < SPRINGY_CONTACT ? TROT : AMBLE;
    return strideMotion(beast.rig, {
      name,
      shows: 'move',
      gait,
      footwork: footworkOf(beast, name === 'run'),
      footfalls: beast.rig.legs.length > 2 ? onFourLegs : TWO_LEGS,
      bodyAt(phase) {
        const pose = poseBody(beast, behaviour, (phase * gait.stride) / gait.speed);
        // Folded wings are crutches, and each steps with the opposite foot.
        for (const wing of beast.rig.wings)
          turnBone(pose, wing.upper, -wing.side * WING_STEP * wave(phase + 0.25));
        return pose;
      },
    });
  });
}

import { blendPose, copyPose, createPose, type Pose, turnBone } from '#common/figures/pose.ts';
import { NO_BONE } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { PLANTED, plantFeet } from './feet.ts';
import { lowestOf, settle } from './grounding.ts';
import { keyed, wave } from './keys.ts';
import { looping, type Motion, once } from './motion.ts';
import { AT_EASE, type Beast, poseBody, poseStanding, posture } from './posture.ts';

const SLEEP_SECONDS = 5;
/** A lying body spreads, so it sinks by this share of its hips' height. */
const SQUASH = 0.045;
/** As shares of the time that dying takes. */
const TOPPLE = { starts: 0.25, lands: 0.7 };

/** Lowers the trunk onto the ground, and lets the neck and tail follow. */
function lieDown(beast: Beast, pose: Pose): void {
  const { rig, height } = beast;
  pose.shift.y -= lowestOf(beast, pose, [0, ...rig.back]) + SQUASH * height;
  settle(beast, pose, rig.neck, 30);
  settle(beast, pose, [rig.head], 12);
  settle(beast, pose, rig.tail.slice(0, -1), 14);
}

function sleep(beast: Beast): Motion {
  const { rig, height } = beast;
  const reach = Math.min(2, rig.neck.length);
  const curled = posture({
    backYaw: 16,
    neckYaw: 24 * reach,
    headYaw: 14,
    head: 14 * (rig.neck.length - 1),
    tailYaw: -85,
    arms: -25,
  });
  const asleep = poseBody(beast, () => curled, 0);
  lieDown(beast, asleep);
  // Birds sit on their long feet; four-footed beasts lie with their feet out in front.
  const footings = rig.legs.map((leg, index) =>
    leg.digits === NO_BONE
      ? {
          ...PLANTED,
          forward: height * (index < 2 ? 0.3 : 0.42),
          lift: 0.12 * height,
          out: 0.04 * height,
          pitch: 45,
        }
      : { ...PLANTED, forward: 0.3 * height, out: 0.04 * height, pitch: 72 },
  );
  plantFeet(rig, asleep, footings);
  return looping('sleep', { seconds: SLEEP_SECONDS, frames: 8 }, (seconds) => {
    const pose = createPose(rig.bones.length);
    copyPose(pose, asleep);
    pose.breath = 0.03 * wave(seconds / SLEEP_SECONDS);
    return pose;
  });
}

function carcass(beast: Beast): Pose {
  const { rig, motion } = beast;
  const { keelsOver = false } = motion;
  const arch = rig.neck.length > 1 ? 14 : -6;
  const limp = posture({
    roll: keelsOver ? 158 : 84,
    sway: -0.35,
    neck: arch,
    head: 10,
    headRoll: rig.neck.length > 1 ? 0 : -35,
    jaw: 0.5,
    tail: keelsOver ? 0 : 16,
  });
  const pose = poseBody(beast, () => limp, 0);
  for (const [index, leg] of rig.legs.entries()) {
    const knee = index < 2 ? -1 : 1;
    turnBone(pose, leg.upper, toRadians(leg.side * 16 - knee * 8));
    turnBone(pose, leg.lower, toRadians(knee * 18));
    turnBone(pose, leg.end, toRadians(-12));
    turnBone(pose, leg.digits, toRadians(-45));
  }
  lieDown(beast, pose);
  if (keelsOver) return pose;
  // The thigh underneath is pressed into the ground, so only what is below the knee counts.
  const thighs = rig.legs.map((leg) => leg.upper);
  settle(beast, pose, thighs, 36, (branch) => branch.slice(1));
  return pose;
}

/** It rears, its legs give, and it topples onto its right side. */
function die(beast: Beast): Motion {
  const { rig, motion, height } = beast;
  const seconds = lerp(0.9, 2.2, motion.heft);
  const dead = carcass(beast);
  const stagger = keyed(AT_EASE, [
    [0, {}],
    [0.2 * seconds, { lift: -0.05, roll: -4, neck: 18, head: 14, jaw: 1, tail: 14, arms: 30 }],
    [0.55 * seconds, { lift: -0.25, sway: -0.1, roll: 12, neck: 6, neckYaw: 24, jaw: 0.7, tailYaw: -30 }],
  ]);
  const trailing = [...rig.neck, rig.head, ...rig.tail];
  return once('dead', { seconds, frames: 20 }, (time) => {
    const t = time / seconds;
    const pose = poseStanding(beast, stagger, time);
    const upright = trailing.map((bone) => pose.turns[bone].clone());
    const fall = clamp((t - TOPPLE.starts) / (TOPPLE.lands - TOPPLE.starts), 0, 1) ** 2;
    blendPose(pose, dead, fall);
    // The head and tail come down after the trunk.
    for (const [index, bone] of trailing.entries()) {
      pose.turns[bone].slerpQuaternions(upright[index], dead.turns[bone], smoothstep(0.5, 0.9, t));
    }
    const bounce = Math.sin(Math.PI * smoothstep(TOPPLE.lands, 0.9, t));
    pose.shift.y += 0.025 * height * bounce;
    return pose;
  });
}

export function lyingMotions(beast: Beast): Motion[] {
  return [sleep(beast), die(beast)];
}

import { type Pose, turnBone } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { toRadians } from '#common/math/angle.ts';
import { wave } from './keys.ts';
import { looping, type Motion } from './motion.ts';
import { type Beast, type Posture, poseBody, posture } from './posture.ts';

/** Degrees that the flippers beat, and that the neck is laid forward. */
const STROKES = { walk: { beat: 20, stretch: 8 }, run: { beat: 34, stretch: 30 } };
const SCULLING = { beat: 10, seconds: 2.5 };

/** Flippers fly through the water as wings do, the hind pair a quarter of a beat behind. */
function beatFlippers(rig: Rig, pose: Pose, beat: number, phase: number): Pose {
  for (const [index, { side, upper, lower }] of rig.limbs.entries()) {
    const own = phase - (index < 2 ? 0.25 : 0);
    pose.turns[upper].identity();
    pose.turns[lower].identity();
    turnBone(
      pose,
      upper,
      toRadians(0.7 * beat * wave(own + 0.25)),
      side * toRadians(-0.4 * beat * wave(own)),
      side * toRadians(beat * wave(own)),
    );
    turnBone(pose, lower, 0, 0, side * toRadians(0.6 * beat * wave(own - 0.15)));
  }
  return pose;
}

/** A swimmer's gaits, after its habits with the flippers sculling through each. */
export function swimmingMotions(beast: Beast, habits: readonly Motion[]): Motion[] {
  const sculling = habits.map((habit): Motion => {
    const beats = Math.max(1, Math.round(habit.seconds / SCULLING.seconds));
    return {
      ...habit,
      poseAt: (seconds) =>
        beatFlippers(beast.rig, habit.poseAt(seconds), SCULLING.beat, (seconds / habit.seconds) * beats),
    };
  });
  const gaits = (['walk', 'run'] as const).map((name) => {
    const { stride, speed } = beast.motion[name];
    const { beat, stretch } = STROKES[name];
    const period = stride / speed;
    const behaviour = (seconds: number): Posture =>
      posture({
        lift: -0.004 * beat * wave(seconds / period),
        pitch: 0.06 * beat * wave(seconds / period + 0.25),
        neck: -stretch - 0.15 * beat * wave(seconds / period + 0.1),
        head: stretch,
        tail: 10 * wave(seconds / period),
      });
    return looping(name, { shows: 'move', seconds: period, stride, frames: 16 }, (seconds) =>
      beatFlippers(beast.rig, poseBody(beast, behaviour, seconds), beat, seconds / period),
    );
  });
  return [...sculling, ...gaits];
}

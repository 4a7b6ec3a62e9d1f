import type { Pose } from '#common/figures/pose.ts';
import type { ClipSpec } from '#common/space/figure.ts';

/** A clip before it is sampled. */
export interface Motion extends ClipSpec {
  poseAt(seconds: number): Pose;
}

type Timing = Pick<ClipSpec, 'seconds' | 'frames'> & Partial<ClipSpec>;

export function looping(name: string, timing: Timing, poseAt: Motion['poseAt']): Motion {
  return { name, shows: name, loops: true, stride: 0, footfalls: [], ...timing, poseAt };
}

export function once(name: string, timing: Timing, poseAt: Motion['poseAt']): Motion {
  return { ...looping(name, timing, poseAt), loops: false };
}

export function sampleMotion(motion: Motion): Pose[] {
  const steps = motion.loops ? motion.frames : motion.frames - 1;
  return Array.from({ length: motion.frames }, (_, frame) => motion.poseAt((frame / steps) * motion.seconds));
}

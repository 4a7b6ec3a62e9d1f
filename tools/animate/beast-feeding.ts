import { lerp, smoothstep } from '#common/math/scalar.ts';
import { findZero, lowestOf } from './grounding.ts';
import { wave } from './keys.ts';
import { looping, type Motion } from './motion.ts';
import { type Beast, type Posture, poseStanding, posture } from './posture.ts';

const BITE = 0.6;
const SIP = 0.2;

/** At a `depth` of 1 most beasts have their mouths near the ground. */
function stooped({ rig, motion }: Beast, depth: number): Posture {
  if (rig.legs.length === 2) {
    return posture({
      pitch: -30 * depth,
      lift: -0.24 * depth,
      neck: -lerp(85, 55, motion.heft) * depth,
      head: 48 * depth,
      tail: -30 * depth,
      surge: -0.1 * depth,
      arms: -20 * depth,
    });
  }
  // A long neck does the reaching by itself.
  const lean = rig.neck.length > 2 ? 0.35 * depth : depth;
  return posture({
    pitch: -9 * lean,
    lift: -0.01 - 0.04 * lean,
    neck: -56 * depth,
    head: rig.neck.length > 1 ? 42 * Math.min(depth, 1.4) : 0,
  });
}

/** How far a beast has to stoop for its open mouth to come down to a height. */
function depthFor(beast: Beast, height: number, jaw: number): number {
  const { rig } = beast;
  return findZero(0, rig.neck.length > 2 ? 2.6 : 1.7, (depth) => {
    const pose = poseStanding(beast, () => ({ ...stooped(beast, depth), jaw }), 0);
    return height - lowestOf(beast, pose, [rig.head, rig.jaw]);
  });
}

/** Both keep the head down for half the loop, then lift it to chew or to swallow. */
export function feedingMotions(beast: Beast): Motion[] {
  const seconds = lerp(2.6, 5.4, beast.motion.heft);
  const toFood = depthFor(beast, beast.motion.feedHeight, BITE);
  const toWater = depthFor(beast, 0, SIP);
  const raisedAt = (phase: number): number => smoothstep(0.5, 0.64, phase) * smoothstep(1, 0.86, phase);

  const graze = (phase: number): Posture => {
    const raised = raisedAt(phase);
    const base = stooped(beast, toFood * (1 - 0.3 * raised));
    const tug = wave(4 * phase) * (1 - raised);
    const jaw = lerp((BITE / 2) * (1 + wave(4 * phase + 0.25)), 0.2 + 0.2 * wave(8 * phase), raised);
    return {
      ...base,
      head: base.head + 5 * tug,
      neckYaw: 7 * wave(phase),
      headRoll: 6 * tug,
      jaw,
      tailYaw: 20 * wave(phase),
    };
  };
  const drink = (phase: number): Posture => {
    const raised = raisedAt(phase);
    const base = stooped(beast, toWater * (1 - lerp(0.55, 0.12, beast.motion.heft) * raised));
    const gulp = wave(4 * phase + 0.25);
    return {
      ...base,
      head: base.head + 22 * raised,
      jaw: (SIP / 2) * (1 + gulp),
      breath: 0.012 * gulp,
      tailYaw: 10 * wave(phase),
    };
  };
  return Object.entries({ graze, drink }).map(([name, postureAt]) =>
    looping(name, { seconds, frames: name === 'graze' ? 32 : 20 }, (time) =>
      poseStanding(beast, (at) => postureAt(at / seconds - Math.floor(at / seconds)), time),
    ),
  );
}

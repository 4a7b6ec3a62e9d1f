import type { Pose } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import type { Gait } from '#common/figures/source.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { type Footing, plantFeet } from './feet.ts';
import { looping, type Motion } from './motion.ts';

const FRAMES = 28;
/** A swinging foot leaves and meets the ground with this share of the ground's speed, so it does not jerk. */
const FOLLOW_THROUGH = 0.45;
/** As shares of the hips' height. */
const SINK_STEP = 0.004;
const DEEPEST_SINK = 0.3;

/** How a kind of foot is used. Angles are degrees of pitch. */
export interface Footwork {
  landing: number;
  pushOff: number;
  /** How much further it folds in the air. */
  fold: number;
  /** Metres from its place at rest to the middle of its time on the ground. */
  forward: number;
  out: number;
}

export interface Stride {
  name: string;
  shows: string;
  gait: Gait;
  footwork: Footwork;
  /** The phase at which each leg lands. */
  footfalls: number[];
  /** Everything but the legs. */
  bodyAt(phase: number): Pose;
}

/** `phase` counts from this foot's landing. While it is down it moves back exactly as fast as the ground. */
function footingAt({ stride, contact, lift }: Gait, footwork: Footwork, phase: number): Footing {
  const sweep = stride * contact;
  const { landing, pushOff, fold, out } = footwork;
  if (phase < contact) {
    const t = phase / contact;
    const pitch = landing * smoothstep(0.5, 0, t) + pushOff * smoothstep(0.35, 1.25, t);
    return { forward: footwork.forward + sweep * (0.5 - t), lift: 0, out, pitch, toePitch: 0 };
  }
  const t = (phase - contact) / (1 - contact);
  const overshoot = FOLLOW_THROUGH * stride * (1 - contact) * t * (1 - t) * (2 * t - 1);
  const arc = Math.sin(Math.PI * t ** 0.75);
  const curl = Math.sin(Math.PI * smoothstep(0, 0.9, t ** 0.8));
  const pitch = lerp(pushOff * smoothstep(0.35, 1.25, 1), landing, smoothstep(0.2, 0.9, t)) + fold * curl;
  return {
    forward: footwork.forward + sweep * (smoothstep(0, 1, t) - 0.5) + overshoot,
    lift: lift * arc,
    out,
    pitch,
    toePitch: Math.min(0, pitch) * 0.8 * Math.min(1, curl * 1.5),
  };
}

/** A gait as a loop, with the body sunk just enough for every planted foot to reach the ground. */
export function strideMotion(rig: Rig, stride: Stride): Motion {
  const { name, shows, gait, footwork, footfalls } = stride;
  const height = rig.rest[0].y;
  let sink = 0;
  const attempt = (phase: number): { pose: Pose; reaches: boolean } => {
    const pose = stride.bodyAt(phase);
    pose.shift.y -= sink;
    const footings = footfalls.map((footfall) => footingAt(gait, footwork, (phase - footfall + 1) % 1));
    const shortfalls = plantFeet(rig, pose, footings);
    return {
      pose,
      reaches: shortfalls.every((metres, leg) => footings[leg].lift > 0 || metres < height * 1e-3),
    };
  };
  for (let step = 0; step < 2 * FRAMES; step++) {
    while (!attempt(step / (2 * FRAMES)).reaches) {
      sink += SINK_STEP * height;
      if (sink > DEEPEST_SINK * height) throw new Error(`The ${name} has too long a stride for these legs`);
    }
  }
  const seconds = gait.stride / gait.speed;
  const timing = { shows, seconds, frames: FRAMES, stride: gait.stride, footfalls };
  return looping(name, timing, (time) => attempt(time / seconds).pose);
}

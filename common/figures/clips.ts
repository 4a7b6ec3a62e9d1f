import { deflateSync, inflateSync } from 'fflate';
import { clamp, lerp } from '../math/scalar.ts';
import { BitReader, BitWriter } from '../protocol/bits.ts';
import type { ClipSpec, FigureSpec } from '../space/figure.ts';
import type { Pose } from './pose.ts';

// A frame is four numbers for the shift and the breath, then x, y, z and w of each bone's turn.
// The file holds each clip's channels one after another, as steps from frame to frame, and leaves out w.

const TURN_STEPS = 1024;
const SHIFT_STEPS = 4096;
const BREATH = 3;
const MOST_BYTES_A_STEP = 3;

export interface Clip extends ClipSpec {
  values: Float32Array;
}

function channelsOf(pose: Pose, extent: number): number[] {
  const shift = pose.shift.toArray().map((metres) => (metres / extent) * SHIFT_STEPS);
  const turns = pose.turns.flatMap(({ x, y, z, w }) =>
    [x, y, z].map((part) => part * (w < 0 ? -TURN_STEPS : TURN_STEPS)),
  );
  return [...shift, pose.breath * TURN_STEPS, ...turns].map(Math.round);
}

export function encodeClips(clips: readonly (readonly Pose[])[], extent: number): Uint8Array {
  const writer = new BitWriter();
  for (const poses of clips) {
    const frames = poses.map((pose) => channelsOf(pose, extent));
    for (const channel of frames[0].keys()) {
      for (const [index, frame] of frames.entries()) {
        writer.signed(frame[channel] - (index > 0 ? frames[index - 1][channel] : 0));
      }
    }
  }
  return deflateSync(writer.finish(), { level: 9 });
}

export function decodeClips(file: Uint8Array, spec: Pick<FigureSpec, 'clips' | 'bones' | 'extent'>): Clip[] {
  const width = 4 * (1 + spec.bones.length);
  const frames = spec.clips.reduce((sum, clip) => sum + clip.frames, 0);
  // The spec says how much there can be, so a file that inflates without end is cut off there.
  const reader = new BitReader(
    inflateSync(file, { out: new Uint8Array(frames * width * MOST_BYTES_A_STEP) }),
  );
  return spec.clips.map((clip) => {
    const values = new Float32Array(clip.frames * width);
    for (let channel = 0; channel < width; channel++) {
      const isW = channel > BREATH && channel % 4 === 3;
      const unit = channel < BREATH ? spec.extent / SHIFT_STEPS : 1 / TURN_STEPS;
      let steps = 0;
      for (let at = channel; at < values.length; at += width) {
        if (isW) {
          values[at] = Math.sqrt(
            Math.max(0, 1 - values[at - 3] ** 2 - values[at - 2] ** 2 - values[at - 1] ** 2),
          );
        } else {
          steps += reader.signed();
          values[at] = steps * unit;
        }
      }
    }
    return { ...clip, values };
  });
}

/** From 0 to 1 through the clip: a loop wraps, and any other clip holds its last frame. */
export function wrapPhase({ loops }: ClipSpec, phase: number): number {
  return loops ? phase - Math.floor(phase) : clamp(phase, 0, 1);
}

export function sampleClip(clip: Clip, phase: number, out: Pose): void {
  const { frames, values } = clip;
  const width = values.length / frames;
  const place = wrapPhase(clip, phase) * (clip.loops ? frames : frames - 1);
  const amount = place % 1;
  const from = (Math.floor(place) % frames) * width;
  const to = (from + width) % values.length;
  out.shift.set(
    lerp(values[from], values[to], amount),
    lerp(values[from + 1], values[to + 1], amount),
    lerp(values[from + 2], values[to + 2], amount),
  );
  out.breath = lerp(values[from + BREATH], values[to + BREATH], amount);
  for (let at = 4; at < width; at += 4) {
    // Frames are close enough together for a straight line between them to do.
    const x = lerp(values[from + at], values[to + at], amount);
    const y = lerp(values[from + at + 1], values[to + at + 1], amount);
    const z = lerp(values[from + at + 2], values[to + at + 2], amount);
    const w = lerp(values[from + at + 3], values[to + at + 3], amount);
    out.turns[at / 4 - 1].set(x, y, z, w).normalize();
  }
}

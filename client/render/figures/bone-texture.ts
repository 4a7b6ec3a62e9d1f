import { DataTexture, FloatType, RGBAFormat } from 'three';
import { type Clip, sampleClip, wrapPhase } from '#common/figures/clips.ts';
import { createPose, solvePose } from '#common/figures/pose.ts';
import type { Rig } from '#common/figures/rig.ts';
import { FLOATS_PER_POSE, writeBoneMatrices } from '#common/figures/skinning.ts';

/** Poses for the vertex shader, one in each row. */
export interface BoneTexture {
  texture: DataTexture;
  values: Float32Array;
}

/** A clip, and where its frames start in its figure's bone texture. */
export interface BakedClip extends Clip {
  firstRow: number;
}

export function createBoneTexture(rows: number): BoneTexture {
  const values = new Float32Array(rows * FLOATS_PER_POSE);
  const texture = new DataTexture(values, FLOATS_PER_POSE / 4, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return { texture, values };
}

/** A loop repeats its first frame at its end, so that any phase lies between two neighbouring rows. */
export function stepsOf({ frames, loops }: Pick<Clip, 'frames' | 'loops'>): number {
  return loops ? frames : frames - 1;
}

/** Between two rows, unless the phase falls on a frame. */
export function rowAt(clip: BakedClip, phase: number): number {
  return clip.firstRow + wrapPhase(clip, phase) * stepsOf(clip);
}

export function bakeClips(rig: Rig, clips: readonly Clip[], into: BoneTexture): BakedClip[] {
  const pose = createPose(rig.bones.length);
  let row = 0;
  into.texture.needsUpdate = true;
  return clips.map((clip) => {
    const firstRow = row;
    for (let step = 0; step <= stepsOf(clip); step++) {
      sampleClip(clip, step / stepsOf(clip), pose);
      solvePose(rig, pose);
      writeBoneMatrices(rig, pose, into.values, row++ * FLOATS_PER_POSE);
    }
    return { ...clip, firstRow };
  });
}

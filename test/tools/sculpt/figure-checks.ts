import { Bone, BufferAttribute, Skeleton, SkinnedMesh, Vector3 } from 'three';
import { expect } from 'vitest';
import { toGeometry } from '#client/render/load-mesh.ts';
import { ACTIVITIES } from '#common/creatures/leg.ts';
import { sampleClip } from '#common/figures/clips.ts';
import { createPose, type Pose, solvePose } from '#common/figures/pose.ts';
import { MAX_BONES } from '#common/space/figure.ts';
import { ballOf } from '#tools/animate/feet.ts';
import { LEVEL_TRIANGLES } from '#tools/sculpt/sculpt.ts';
import type { BakedFigure } from './baked-figures.ts';

const MOST_BYTES = { levels: [36_000, 11_000, 3500], clips: 12_500 };
/** A person has a clip for each tool and weapon, and each again for first person. */
const MOST_BYTES_FOR_EACH_CLIP = 400;

/** The vertices of a detail level in a pose, as three's own skinning places them. */
export function skinSlowly({ spec, meshes, rig }: BakedFigure, level: number, pose: Pose): Vector3[] {
  const geometry = toGeometry(meshes[level]);
  geometry.setAttribute('skinIndex', geometry.getAttribute('bones'));
  geometry.setAttribute('skinWeight', geometry.getAttribute('weights'));
  const mesh = new SkinnedMesh(geometry);
  const bones = spec.bones.map(() => new Bone());
  for (const [index, { parent }] of spec.bones.entries()) {
    bones[index].position.copy(rig.offsets[index]);
    (bones[parent] ?? mesh).add(bones[index]);
  }
  mesh.updateMatrixWorld(true);
  mesh.bind(new Skeleton(bones));
  for (const [index, bone] of bones.entries()) bone.quaternion.copy(pose.turns[index]);
  bones[0].position.add(pose.shift);
  mesh.updateMatrixWorld(true);
  const positions = geometry.getAttribute('position') as BufferAttribute;
  return Array.from({ length: positions.count }, (_, vertex) =>
    mesh.applyBoneTransform(
      vertex,
      new Vector3().fromBufferAttribute(positions, vertex).multiplyScalar(spec.extent),
    ),
  );
}

export function poseAt(figure: BakedFigure, clipName: string, phase: number): Pose {
  const pose = createPose(figure.spec.bones.length);
  sampleClip(figure.clips.find((clip) => clip.name === clipName)!, phase, pose);
  solvePose(figure.rig, pose);
  return pose;
}

export function expectWithinBudgets({ spec, files, meshes }: BakedFigure): void {
  expect(spec.bones.length).toBeLessThanOrEqual(MAX_BONES);
  expect(files.get(spec.clipsFile)!.length).toBeLessThan(
    Math.max(MOST_BYTES.clips, MOST_BYTES_FOR_EACH_CLIP * spec.clips.length),
  );
  for (const [level, { file, triangles }] of spec.levels.entries()) {
    expect(meshes[level].indices.length).toBe(triangles * 3);
    expect(triangles).toBeLessThanOrEqual(LEVEL_TRIANGLES[level] * (spec.gear?.length ? 1.3 : 1));
    expect(triangles).toBeGreaterThan(LEVEL_TRIANGLES[level] * 0.9);
    expect(files.get(file)!.length).toBeLessThan(MOST_BYTES.levels[level]);
  }
}

export function expectWholeWeights({ spec, meshes }: BakedFigure): void {
  for (const { attributes } of meshes) {
    const weights = attributes.weights.array;
    const faults = [];
    for (let at = 0; at < weights.length; at += 4) {
      const four = [...weights.subarray(at, at + 4)];
      // The shader stops at the first weight of 0.
      const hasGap = four.some((weight, slot) => weight > 0 && four[slot - 1] === 0);
      if (four[0] + four[1] + four[2] + four[3] !== 255 || hasGap) faults.push(four);
    }
    expect(faults).toEqual([]);
    expect(Math.max(...attributes.bones.array)).toBeLessThan(spec.bones.length);
  }
}

/** Follows each foot through the first fifth of a stride after it lands, which every gait spends on the ground. */
export function expectPlantedFeet(figure: BakedFigure): void {
  const { rig, clips } = figure;
  const gaits = clips.filter((clip) => clip.shows === 'move' || clip.name === 'sneak');
  expect(gaits.length).toBeGreaterThanOrEqual(2);
  for (const { name, footfalls, stride } of gaits) {
    for (const [index, leg] of rig.legs.entries()) {
      const track = [0.04, 0.07, 0.1, 0.13, 0.16, 0.19].map((since) => {
        const phase = footfalls[index] + since;
        const { facings, joints } = poseAt(figure, name, phase);
        const ball = ballOf(rig, leg)
          .sub(rig.rest[leg.end])
          .applyQuaternion(facings[leg.end])
          .add(joints[leg.end]);
        return ball.add(new Vector3(0, 0, phase * stride));
      });
      const tolerance = 0.012 * rig.rest[0].y;
      for (const ball of track) {
        expect(ball.distanceTo(track[0]), `${name}, leg ${index} slides`).toBeLessThan(tolerance);
        expect(Math.abs(ball.y - ballOf(rig, leg).y), `${name}, leg ${index} floats`).toBeLessThan(tolerance);
      }
    }
  }
}

export function expectToLieOnTheGround(figure: BakedFigure): void {
  const hips = figure.rig.rest[0].y;
  const pose = poseAt(figure, 'dead', 1);
  const heights = skinSlowly(figure, 1, pose)
    .map((point) => point.y)
    .toSorted((a, b) => a - b);
  const upright = new Vector3(0, 1, 0).applyQuaternion(pose.facings[0]).y;
  expect(upright).toBeLessThan(0.2);
  expect(heights[0]).toBeLessThan(0.02 * hips);
  expect(heights[Math.floor(heights.length * 0.2)]).toBeGreaterThan(-0.03 * hips);
}

export function expectEveryActivity({ clips }: BakedFigure): void {
  expect(clips.map((clip) => clip.shows)).toEqual(expect.arrayContaining([...ACTIVITIES]));
}

export function expectToReachItsFood(figure: BakedFigure, feedHeight: number): void {
  const { rig, meshes } = figure;
  const mouth = skinSlowly(figure, 1, poseAt(figure, 'graze', 0)).filter((_, vertex) =>
    [rig.head, rig.jaw].includes(meshes[1].attributes.bones.array[vertex * 4]),
  );
  expect(Math.abs(Math.min(...mouth.map((point) => point.y)) - feedHeight)).toBeLessThan(
    0.08 * rig.rest[0].y,
  );
}

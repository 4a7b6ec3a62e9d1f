import { Vector3 } from 'three';
import type { BoneSpec } from '../space/figure.ts';

/** Stands for a bone that a figure does not have. */
export const NO_BONE = -1;

export interface LimbBones {
  /** 1 on the left, -1 on the right. */
  side: number;
  upper: number;
  lower: number;
  /** The foot or hand. */
  end: number;
  /** The toes or fingers. */
  digits: number;
}

/** A skeleton, with its bones sorted into roles by their names. */
export interface Rig {
  bones: readonly BoneSpec[];
  /** Where each bone starts, at rest. */
  rest: Vector3[];
  /** The same, from its parent. */
  offsets: Vector3[];
  back: number[];
  neck: number[];
  head: number;
  jaw: number;
  tail: number[];
  /** What it stands on: hind before fore, left before right. */
  legs: LimbBones[];
  arms: LimbBones[];
  /** Every limb, whatever it is used for, in the same order. */
  limbs: LimbBones[];
  wings: LimbBones[];
  /** What a held thing follows. */
  grip: number;
}

export function createRig(bones: readonly BoneSpec[], quadruped: boolean): Rig {
  const named = (name: string): number => bones.findIndex((bone) => bone.name === name);
  const matching = (pattern: RegExp): number[] =>
    bones.flatMap((bone, index) => (pattern.test(bone.name) ? index : []));
  const pair = (names: string[]): LimbBones[] =>
    [1, -1]
      .map((side) => {
        const [upper, lower, end, digits] = names.map((name) =>
          named(`${name}-${side > 0 ? 'left' : 'right'}`),
        );
        return { side, upper, lower, end, digits };
      })
      .filter((limb) => limb.upper !== NO_BONE && limb.lower !== NO_BONE);
  const hind = pair(['thigh', 'shin', 'foot', 'toe']);
  const fore = pair(['arm', 'forearm', 'hand', 'fingers']);
  const rest = bones.map(({ at }) => new Vector3(...at));
  return {
    bones,
    rest,
    offsets: bones.map(({ parent }, index) => rest[index].clone().sub(rest[parent] ?? new Vector3())),
    back: matching(/^(spine|chest)$/),
    neck: matching(/^neck\d$/),
    head: named('head'),
    jaw: named('jaw'),
    tail: matching(/^tail\d$/),
    legs: (quadruped ? [...hind, ...fore] : hind).filter((leg) => leg.end !== NO_BONE),
    arms: quadruped ? [] : fore,
    limbs: [...hind, ...fore],
    wings: pair(['wing1', 'wing2', 'wing3', 'wing4']),
    grip: named('grip-right'),
  };
}

/** A bone and all that hang from it. */
export function branchOf({ bones }: Rig, root: number): number[] {
  const branch: number[] = [];
  for (const [index, { parent }] of bones.entries()) {
    if (index === root || branch.includes(parent)) branch.push(index);
  }
  return branch;
}

import type { FigureSource, Station, Vector } from '#common/figures/source.ts';
import { type BoneSpec, MAX_BONES } from '#common/space/figure.ts';
import { onHead, placePoint } from './placement.ts';

const SIDED = /-(?:left|right)$/;

function sideOf(x: number): string {
  return x < 0 ? '-right' : '-left';
}

/** The bone of that name, on the side where `x` is if it has two. */
export function findBone(bones: readonly BoneSpec[], name: string, x: number): number {
  const index = bones.findIndex((bone) => bone.name === name || bone.name === name + sideOf(x));
  if (index < 0) throw new Error(`There is no bone named "${name}"`);
  return index;
}

function addBone(bones: BoneSpec[], name: string, parent: string | null, [x, y, z]: Vector): void {
  const isPair = x !== 0 && !SIDED.test(name);
  for (const side of isPair ? [x, -x] : [x]) {
    bones.push({
      name: isPair ? name + sideOf(side) : name,
      parent: parent === null ? -1 : findBone(bones, parent, side),
      at: [side, y, z],
    });
  }
}

function addChain(bones: BoneSpec[], stations: readonly Station[], from: string | null): void {
  let parent = from;
  for (const [x, y, z, , , name] of stations) {
    if (name === undefined) continue;
    addBone(bones, name, parent, [x, y, z]);
    parent = name;
  }
}

/** Where a spine's bones start from: those behind it point backwards. */
export function hipsOf(stations: readonly Station[]): number {
  return Math.max(
    0,
    stations.findIndex((station) => station[5] === 'hips'),
  );
}

/** Every bone, parents first. */
export function buildSkeleton(source: FigureSource): BoneSpec[] {
  const { spine = [], limbs = [], head } = source;
  const bones: BoneSpec[] = [];
  addChain(bones, spine.slice(hipsOf(spine)), null);
  addChain(bones, spine.slice(0, hipsOf(spine)).toReversed(), 'hips');
  for (const limb of limbs) addChain(bones, limb.stations, limb.from);
  for (const [name, parent, at] of source.bones ?? []) addBone(bones, name, parent, at);
  if (head.hinge) addBone(bones, 'jaw', 'head', placePoint(onHead(head), head.hinge));
  if (bones.length > MAX_BONES) {
    throw new Error(`A figure may have ${MAX_BONES} bones, and this one has ${bones.length}`);
  }
  return bones;
}

import type { FigureSource, Horn, Part } from '#common/figures/source.ts';
import type { BoneSpec } from '#common/space/figure.ts';
import { type Anatomy, buildAnatomy } from './anatomy.ts';
import { eyePatches } from './eye.ts';
import { prepareFlesh } from './flesh.ts';
import { frillPatch, studsOf } from './frill.ts';
import { hornPatches, ridgeOf, teethOf } from './horns.ts';
import { joinModels, type Model } from './model.ts';
import { modelOfPatch, type Patch } from './patch.ts';
import { ON_BODY, onHead, type Placement } from './placement.ts';
import { tubePatches } from './tube.ts';

export const LEVEL_TRIANGLES = [4000, 1000, 250] as const;
/** The parts have to leave the flesh at least this share of a level's triangles. */
const LEAST_FLESH = 0.1;

export interface Sculpture {
  bones: BoneSpec[];
  /** Finest first. */
  levels: Model[];
}

function patchesOf(anatomy: Anatomy, part: Part, placement: Placement, level: number): Patch[] {
  const horns = (list: Horn[]): Patch[] =>
    list.flatMap((horn) => hornPatches(anatomy, horn, placement, level));
  switch (part.kind) {
    case 'horn':
      return horns([part]);
    case 'teeth':
      return horns(teethOf(part));
    case 'ridge':
      return horns(ridgeOf(anatomy, { ...part, spacing: part.spacing * (1 + level * 0.4) }));
    case 'frill':
      return [frillPatch(part, placement, level), ...horns(studsOf(part))];
    case 'eye':
      return eyePatches(anatomy, part, placement, level);
    case 'tube':
      return tubePatches(part, placement, level);
  }
}

function modelOfParts(anatomy: Anatomy, level: number): Model {
  const { parts, head } = anatomy.source;
  const patches = [
    ...[...anatomy.claws, ...parts].flatMap((part) => patchesOf(anatomy, part, ON_BODY, level)),
    ...head.parts.flatMap((part) => patchesOf(anatomy, part, onHead(head), level)),
  ];
  return joinModels(patches.map((patch) => modelOfPatch(anatomy, patch)));
}

function modelsOfGear(anatomy: Anatomy, level: number): Model[] {
  return Object.values(anatomy.source.gear ?? {}).map((parts, index) => {
    const patches = parts.flatMap((part) => patchesOf(anatomy, part, ON_BODY, level));
    const { vertices, indices } = joinModels(patches.map((patch) => modelOfPatch(anatomy, patch)));
    return { indices, vertices: vertices.map((vertex) => ({ ...vertex, gear: index + 1 })) };
  });
}

/** Turns a figure's source into a skeleton and a skinned model for each detail level. */
export async function sculpt(source: FigureSource): Promise<Sculpture> {
  const anatomy = buildAnatomy(source);
  const reducers = await Promise.all(anatomy.volumes.map((volume) => prepareFlesh(anatomy, volume)));
  const levels = LEVEL_TRIANGLES.map((triangles, level) => {
    const parts = modelOfParts(anatomy, level);
    const left = triangles - parts.indices.length / 3;
    if (left < triangles * LEAST_FLESH) {
      throw new Error(
        `The parts take ${triangles - left} of the ${triangles} triangles of detail level ${level}`,
      );
    }
    const flesh = reducers.map((reduce, index) =>
      reduce(level, Math.floor(left * anatomy.volumes[index].share)),
    );
    return joinModels([...flesh, parts, ...modelsOfGear(anatomy, level)]);
  });
  return { bones: anatomy.bones, levels };
}

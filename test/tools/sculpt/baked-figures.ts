import { figure as hunter } from '#assets/hunter/figure.ts';
import { decodeMesh } from '#bake/mesh-file.ts';
import { decodeClips } from '#common/figures/clips.ts';
import { createRig } from '#common/figures/rig.ts';
import type { FigureSource } from '#common/figures/source.ts';
import { figureStep } from '#tools/baking/figure-step.ts';
import { species } from '#tools/baking/species.ts';

/** Every figure in assets/, by name. */
export const figures: [string, FigureSource][] = [
  ...species.map(({ name, figure }): [string, FigureSource] => [name, figure]),
  ['hunter', hunter],
];

/** The same figure on a coarser grid, which bakes several times faster. */
export function roughly(source: FigureSource): FigureSource {
  return { ...source, cell: source.cell * 2 };
}

/** Bakes a figure, and reads its files back as the game does. */
export async function bakeFigure(name: string, source: FigureSource) {
  const files = new Map<string, Uint8Array>();
  const spec = await figureStep(name, source).run((label, bytes) => {
    files.set(label, bytes);
    return label;
  });
  return {
    spec,
    files,
    rig: createRig(spec.bones, spec.quadruped),
    clips: decodeClips(files.get(spec.clipsFile)!, spec),
    meshes: await Promise.all(spec.levels.map(({ file }) => decodeMesh(files.get(file)!))),
  };
}

export type BakedFigure = Awaited<ReturnType<typeof bakeFigure>>;

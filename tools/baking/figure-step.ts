import { Box3, Vector3 } from 'three';
import * as v from 'valibot';
import { encodeMesh } from '#bake/mesh-file.ts';
import { encodeClips } from '#common/figures/clips.ts';
import type { FigureSource } from '#common/figures/source.ts';
import { FigureSchema, type FigureSpec } from '#common/space/figure.ts';
import type { EmitFile } from '#common/space/files.ts';
import { animate, isQuadruped } from '../animate/animate.ts';
import { sampleMotion } from '../animate/motion.ts';
import { packModel } from '../sculpt/model.ts';
import { type Sculpture, sculpt } from '../sculpt/sculpt.ts';
import type { BakeStep } from './cache.ts';

/** Room for the coarse levels, which are inflated. */
const EXTENT_MARGIN = 1.05;

/** Keeps space.json short. */
function rounded(value: number): number {
  return Number(value.toFixed(4));
}

async function bakeFigure(name: string, source: FigureSource, emit: EmitFile): Promise<FigureSpec> {
  const sculpture = await sculpt(source);
  const points = sculpture.levels[0].vertices.map(({ at }) => new Vector3(...at));
  const box = new Box3().setFromPoints(points);
  const centre = box.getCenter(new Vector3());
  const radius = Math.max(...points.map((point) => point.distanceTo(centre)));
  const extent = rounded(Math.max(...box.max, ...box.min.negate()) * EXTENT_MARGIN);
  const emitLevels = async (label: string, { levels }: Sculpture): Promise<FigureSpec['levels']> => {
    const meshes = await Promise.all(levels.map((model) => encodeMesh(packModel(model, extent))));
    return meshes.map((file, level) => ({
      file: emit(`figures/${label}-${level}.mesh`, file),
      triangles: levels[level].indices.length / 3,
    }));
  };
  const otherLooks = (source.otherLooks ?? []).map(async (look, index) =>
    emitLevels(`${name}-look${index + 1}`, await sculpt({ ...source, ...look })),
  );
  const motions = animate(source, sculpture);
  return v.parse(FigureSchema, {
    levels: await emitLevels(name, sculpture),
    otherLooks: await Promise.all(otherLooks),
    gear: Object.keys(source.gear ?? {}),
    extent,
    bounds: { centre: centre.toArray().map(rounded), radius: rounded(radius) },
    bones: sculpture.bones.map((bone) => ({ ...bone, at: bone.at.map(rounded) })),
    quadruped: isQuadruped(source, sculpture),
    clipsFile: emit(`figures/${name}.clips`, encodeClips(motions.map(sampleMotion), extent)),
    clips: motions.map((motion) => ({ ...motion, seconds: rounded(motion.seconds) })),
    skin: source.skin,
  });
}

/** Sculpts and animates one creature or person. */
export function figureStep(name: string, source: FigureSource): BakeStep<FigureSpec> {
  return {
    name: `figure ${name}`,
    module: import.meta.url,
    input: source,
    run: (emit) => bakeFigure(name, source, emit),
  };
}

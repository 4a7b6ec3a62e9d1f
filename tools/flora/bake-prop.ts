import { encodeMesh } from '#bake/mesh-file.ts';
import type { PropSource } from '#common/props/prop-source.ts';
import type { EmitFile } from '#common/space/files.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { toPictureFile } from './canvas.ts';
import { drawImpostor } from './impostor.ts';
import { paintLeaves } from './leaves.ts';
import { addPlant } from './plant.ts';
import { addRock } from './rock.ts';
import { COARSE, createShape, FINE, type Level, measure, type Shape, toMeshData, weld } from './shape.ts';

/** A fine mesh with fewer triangles than this is used at every distance, which saves a draw call. */
const FEW_TRIANGLES = 40;

export function buildShape(source: PropSource, level: Level): Shape {
  const shape = createShape();
  addPlant(shape, source, level);
  for (const rock of source.rocks ?? []) addRock(shape, rock, level);
  return shape;
}

export function colliderOf(source: PropSource): PropSpec['collider'] {
  const { collider } = source;
  if (!collider) return null;
  return collider === 'mesh'
    ? { kind: 'mesh', ...weld(buildShape(source, COARSE)) }
    : { kind: 'trunk', ...collider };
}

export async function bakeProp(source: PropSource, emit: EmitFile): Promise<PropSpec> {
  const { name, title, scatter } = source;
  const fine = buildShape(source, FINE);
  const shapes = fine.indices.length / 3 < FEW_TRIANGLES ? [fine] : [fine, buildShape(source, COARSE)];
  const size = measure(shapes);
  const meshes = await Promise.all(shapes.map((shape) => encodeMesh(toMeshData(shape))));
  const leaves = source.leaves ? paintLeaves(source.leaves) : null;
  return {
    name,
    title,
    ...size,
    scatter,
    look: {
      levels: meshes.map((bytes) => emit(`props/${name}.mesh`, bytes)),
      // Plants with the same leaves share a file, since its name comes from its bytes alone.
      leaves: leaves && emit('props/leaves.picture', toPictureFile(leaves)),
      impostor: source.impostor
        ? emit(`props/${name}.picture`, toPictureFile(drawImpostor(fine, leaves, size)))
        : null,
      landmark: source.landmark ?? false,
      sway: source.sway ?? 0,
      gloss: source.gloss,
      glow: source.glow,
    },
    collider: colliderOf(source),
    pickup: source.pickup ?? null,
    yields: source.yields,
  };
}

import { fileURLToPath } from 'node:url';
import { bakeImport } from '#bake/import/bake-import.ts';
import { decodeMesh } from '#bake/mesh-file.ts';
import { unpackFloats, unpackLevel } from '#common/imports/files.ts';
import { countFrames } from '#common/space/import.ts';
import { readModel } from '#tools/spaces/read-model.ts';

export const modelPath = (name) => fileURLToPath(new URL(`../../fixtures/models/${name}`, import.meta.url));

export async function importFile(path, options = {}) {
  const files = new Map();
  const emit = (label, bytes) => (files.set(label, bytes), label);
  const imported = await bakeImport(
    await readModel(path),
    { name: 'model', title: 'Model', role: 'prop', ...options },
    emit,
  );
  const [least, greatest] = imported.spec.bounds;
  return { ...imported, files, size: greatest.map((most, axis) => Number((most - least[axis]).toFixed(2))) };
}

/** Each vertex of the finest level, where the shader would put it in a row of the poses. */
export async function verticesOf({ spec, files }, row = 0) {
  const { poses } = spec;
  const matrices = poses && unpackFloats(files.get(poses.file), countFrames(poses.clips) * poses.bones * 12);
  const meshes = await Promise.all(unpackLevel(files.get(spec.levels[0].file)).map(decodeMesh));
  return meshes.flatMap(({ attributes: { position, uv, bones, weights } }, part) =>
    Array.from({ length: position.array.length / 3 }, (_, vertex) => {
      const stored = [...position.array.subarray(vertex * 3, vertex * 3 + 3), 1];
      const moved = (axis, slot) => {
        const start = (row * poses.bones + bones.array[vertex * 4 + slot]) * 12 + axis * 4;
        return stored.reduce((sum, value, column) => sum + value * matrices[start + column], 0);
      };
      const [x, y, z] = [0, 1, 2].map((axis) =>
        poses
          ? [0, 1, 2, 3].reduce(
              (sum, slot) => sum + (moved(axis, slot) * weights.array[vertex * 4 + slot]) / 255,
              0,
            )
          : stored[axis],
      );
      return { x, y, z, part, u: uv.array[vertex * 2], v: uv.array[vertex * 2 + 1] };
    }),
  );
}

import { BufferGeometry, Frustum, Matrix4, PerspectiveCamera } from 'three';
import { expect, test, vi } from 'vitest';
import { models } from '#assets/models/models.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { createMaterials } from '#client/render/materials.ts';
import { cornersIn, createModelAtlas, RUN_CORNERS } from '#client/render/objects/model-atlas.ts';
import { createObjectsLayer } from '#client/render/objects/objects-layer.ts';
import { MODEL_LEVELS } from '#common/space/model.ts';
import { buildModel } from '#tools/modelling/build-model.ts';

const campfire = buildModel(models.campfire);
const [fineRuns, coarseRuns] = [MODEL_LEVELS.fine, MODEL_LEVELS.coarse].map((level) =>
  Math.ceil(cornersIn(toGeometry(campfire.mesh), level).length / RUN_CORNERS),
);

/** Resolves to a function that draws one frame and counts the runs in each batch. */
async function createLoadedLayer() {
  const camera = new PerspectiveCamera();
  const frustum = new Frustum().setFromProjectionMatrix(camera.projectionMatrix);
  const materials = createMaterials({} as never);
  const stage = {
    quality: 'minimal',
    shadowFrustum: frustum,
    createMaterial: (options) => materials.create(options),
  };
  const specs = { campfire: { radius: campfire.radius, mesh: 'campfire' } };
  const layer = createObjectsLayer(stage as never, specs, {
    loadMesh: () => Promise.resolve(toGeometry(campfire.mesh)),
  });
  layer.place('campfire', new Matrix4());
  expect(layer.isSettled()).toBe(false);
  await vi.waitUntil(() => layer.isSettled(), { interval: 1 });

  return (...placements) => {
    for (const [name, z, look] of placements) layer.place(name, new Matrix4().setPosition(0, 0, z), look);
    layer.update({ camera, frustum } as never);
    const [solid, shadow, ghost] = layer.object.children.map(
      (mesh) => Reflect.get(mesh, 'geometry').instanceCount,
    );
    return { solid, shadow, ghost };
  };
}

test('detail falls with distance, and what is behind is not drawn', async () => {
  const draw = await createLoadedLayer();
  expect(draw(['campfire', -3])).toEqual({ solid: fineRuns, shadow: coarseRuns, ghost: 0 });
  expect(draw(['campfire', -40])).toEqual({ solid: coarseRuns, shadow: 0, ghost: 0 });
  expect(draw(['campfire', -500], ['campfire', 10])).toEqual({ solid: 0, shadow: 0, ghost: 0 });
});

test('in a crowd of models the nearest get the detail, and all are drawn', async () => {
  const draw = await createLoadedLayer();
  const row = Array.from({ length: 12 }, (_, index) => ['campfire', -9 + index * 0.6]);
  expect(draw(...row)).toEqual({ solid: 4 * fineRuns + 8 * coarseRuns, shadow: 7 * coarseRuns, ghost: 0 });
});

test('a ghost casts no shadow, and lasts one frame', async () => {
  const draw = await createLoadedLayer();
  expect(draw(['campfire', -3, 'ghost-ok'])).toEqual({ solid: 0, shadow: 0, ghost: fineRuns });
  expect(draw().ghost).toBe(0);
});

test('a model that the space lacks is skipped', async () => {
  const draw = await createLoadedLayer();
  expect(draw(['anvil', -3], ['constructor', -3]).solid).toBe(0);
});

test('a mesh that is no model is refused by name', () => {
  expect(() => createModelAtlas().add(new BufferGeometry().setIndex([0, 1, 2]), MODEL_LEVELS.fine)).toThrow(
    'no "position" attribute',
  );
});

import { Frustum, Matrix4, MeshBasicMaterial, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { PROPS } from '#assets/props/props.ts';
import { createFloraJobs } from '#client/jobs/flora-jobs.ts';
import { createFloraLayer } from '#client/render/flora/flora-layer.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { cellAt, cellsAround } from '#common/grid.ts';
import { PICTURE_PIXELS } from '#common/props/picture-file.ts';
import { createScatter } from '#common/props/scatter.ts';
import { land, landSpec, props, spawns } from '#test/common/props/meadow.ts';
import { buildShape } from '#tools/flora/bake-prop.ts';
import { toMeshData } from '#tools/flora/shape.ts';

const scatter = createScatter(props, landSpec, land, spawns);
const meshes = new Map();

function meshNamed(fileName) {
  const [name, level] = fileName.split('/');
  const source = PROPS.find((prop) => prop.name === name);
  if (!meshes.has(fileName)) meshes.set(fileName, toMeshData(buildShape(source, Number(level))));
  return meshes.get(fileName);
}

function frustumOf(camera) {
  camera.updateMatrixWorld();
  return new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
}

/** The layer with its real jobs and meshes, on a stage that draws nothing. */
function openScene(quality) {
  const jobs = { ...createFloraJobs(() => land), decodePicture: () => new Uint8Array(PICTURE_PIXELS * 4) };
  const assets = {
    jobs: new Proxy(jobs, {
      get:
        (_, name) =>
        async (...values) =>
          jobs[name](...values),
    }),
    loadFile: async () => new Uint8Array(1),
    loadMesh: async (fileName) => toGeometry(meshNamed(fileName)),
  };
  const cells = new Map();
  const view = { propsIn: (cell) => cells.get(cell) ?? cells.set(cell, scatter(cell)).get(cell) };
  const stage = {
    quality,
    shadowFrustum: null,
    createMaterial: ({ name }) => new MeshBasicMaterial({ name }),
  };
  const layer = createFloraLayer(stage, {
    props,
    landSpec,
    land: { ...land, revision: 0 },
    spawns,
    view,
    assets,
  });
  const camera = new PerspectiveCamera(60, 2.1, 0.2, 12_000);
  const sun = new OrthographicCamera(-60, 60, 60, -60, -160, 160);
  let seconds = 0;

  function step() {
    sun.position.copy(camera.position);
    sun.rotation.x = -0.5;
    stage.shadowFrustum = frustumOf(sun);
    seconds += 1 / 60;
    layer.update({
      camera,
      frustum: frustumOf(camera),
      seconds,
      deltaSeconds: 1 / 60,
      hasSpareTime: () => true,
    });
  }

  async function lookFrom(x, z, yaw) {
    camera.position.set(x, Math.max(land.heightAt(x, z), 0) + 1.7, z);
    camera.rotation.y = yaw;
    do {
      step();
      await new Promise(setImmediate);
    } while (!layer.isSettled());
  }

  const draws = () => layer.object.children.filter(({ visible }) => visible);

  /** The instances of a prop that are in the picture, not in the shadow map. */
  function instancesOf(prop) {
    const pictured = draws().filter(({ castShadow, geometry }) => !castShadow && geometry.attributes.place);
    return pictured.flatMap(({ geometry: { attributes, instanceCount } }) =>
      Array.from({ length: instanceCount }, (_, index) => index)
        .filter(
          (index) =>
            attributes.place.getX(index) === Math.fround(prop.x) &&
            attributes.place.getZ(index) === Math.fround(prop.z),
        )
        .map((index) => ({ glow: -attributes.manner?.getZ(index) })),
    );
  }

  return { layer, camera, cells, view, step, lookFrom, draws, instancesOf };
}

test.each([
  { quality: 'minimal', triangles: 15_000, drawCalls: 18 },
  { quality: 'low', triangles: 62_000, drawCalls: 24 },
  { quality: 'medium', triangles: 170_000, drawCalls: 40 },
  { quality: 'high', triangles: 490_000, drawCalls: 60 },
])(
  '$quality stays in budget where biomes meet and deep in the forest',
  async ({ quality, triangles, drawCalls }) => {
    const scene = openScene(quality);
    let most = 0;
    for (const x of [-512, -384, -256, -128, 0, 256]) {
      for (const yaw of [0, 2, 4]) {
        await scene.lookFrom(x, 0, yaw);
        const drawn = scene
          .draws()
          .reduce(
            (sum, { geometry }) =>
              sum + ((geometry.index ?? geometry.attributes.position).count / 3) * geometry.instanceCount,
            0,
          );
        most = Math.max(most, drawn);
        expect(scene.draws().length).toBeLessThanOrEqual(drawCalls);
      }
    }
    expect(most).toBeLessThanOrEqual(triangles);
    expect(most).toBeGreaterThan(triangles / 2);
  },
);

test('no nearby prop in view is left out while the camera walks and turns', async () => {
  const scene = openScene('minimal');
  await scene.lookFrom(-262, 0, 0);
  let checked = 0;
  for (let frame = 0; frame < 120; frame++) {
    scene.camera.position.x += 0.1;
    scene.camera.rotation.y += 0.02;
    // Settling only waits for meshes that come into view for the first time.
    await scene.lookFrom(scene.camera.position.x, 0, scene.camera.rotation.y);
    const frustum = frustumOf(scene.camera);
    const inView = cellsAround(land.grid, -262, 0, 40)
      .flatMap(scatter)
      .filter(({ x, y, z }) => {
        const root = new Vector3(x, y, z);
        return root.distanceTo(scene.camera.position) < 22 && frustum.containsPoint(root);
      });
    checked += inView.length;
    expect(inView.filter((prop) => scene.instancesOf(prop).length === 0)).toEqual([]);
  }
  expect(checked).toBeGreaterThan(300);
});

test('a pick-up glows under the aim, and vanishes once taken', async () => {
  const scene = openScene('minimal');
  const cell = cellAt(land.grid, -400, 10);
  const listed = scene.view.propsIn(cell);
  const index = listed.findIndex(({ kind }) => props[kind].pickup);
  const pickup = listed[index];
  await scene.lookFrom(pickup.x, pickup.z + 8, 0);
  const [resting] = scene.instancesOf(pickup);

  scene.layer.highlight(cell, index);
  scene.step();
  expect(scene.instancesOf(pickup)[0].glow).toBeGreaterThan(resting.glow * 4);

  scene.cells.set(cell, listed.with(index, null));
  scene.step();
  expect(scene.instancesOf(pickup)).toEqual([]);
});

test('a camera that barely moves uploads nothing', async () => {
  const scene = openScene('low');
  await scene.lookFrom(256, 0, 0);
  await scene.lookFrom(256, 0, 0);
  const versions = () =>
    scene.draws().map(({ geometry: { attributes } }) => (attributes.place ?? attributes.bundle).data.version);
  const before = versions();
  scene.camera.position.x += 0.2;
  scene.camera.rotation.y += 0.01;
  scene.step();
  expect(versions()).toEqual(before);
});

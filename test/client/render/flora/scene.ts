import { Frustum, Matrix4, MeshBasicMaterial, OrthographicCamera, PerspectiveCamera } from 'three';
import { PROPS } from '#assets/props/props.ts';
import { createFloraJobs } from '#client/jobs/flora-jobs.ts';
import { createFloraLayer } from '#client/render/flora/flora-layer.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { PICTURE_PIXELS } from '#common/props/picture-file.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import { land as meadow, landSpec as meadowSpec, props, spawns } from '#test/common/props/meadow.ts';
import { buildShape } from '#tools/flora/bake-prop.ts';
import { toMeshData } from '#tools/flora/shape.ts';

export const scatter = createScatter(props, meadowSpec, meadow, spawns);
const NO_HILLS = { isHidden: () => false, horizon: () => null };
const meshes = new Map();

function meshNamed(fileName) {
  const [name, level] = fileName.split('/');
  const source = PROPS.find((prop) => prop.name === name);
  if (!meshes.has(fileName)) meshes.set(fileName, toMeshData(buildShape(source, Number(level))));
  return meshes.get(fileName);
}

export function frustumOf(camera) {
  camera.updateMatrixWorld();
  return new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
}

/** The layer with its real jobs and meshes, on a stage that draws nothing. */
export function openScene(quality, { hills = NO_HILLS, land = meadow, landSpec = meadowSpec } = {}) {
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
  const view = createPropField(land, createScatter(props, landSpec, land, spawns));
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
    hills,
  });
  const camera = new PerspectiveCamera(60, 2.1, 0.2, 12_000);
  const sun = new OrthographicCamera(-60, 60, 60, -60, -160, 160);
  let seconds = 0;

  function step(deltaSeconds = 1 / 60) {
    sun.position.copy(camera.position);
    sun.rotation.x = -0.5;
    stage.shadowFrustum = frustumOf(sun);
    seconds += deltaSeconds;
    layer.update({
      camera,
      frustum: frustumOf(camera),
      seconds,
      deltaSeconds,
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
        .map((index) => ({
          y: attributes.place.getY(index),
          leanX: attributes.extras?.getX(index),
          leanZ: attributes.extras?.getY(index),
          glow: attributes.extras?.getZ(index),
        })),
    );
  }

  return { layer, camera, view, step, lookFrom, draws, instancesOf };
}

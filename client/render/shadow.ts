import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  OrthographicCamera,
  type PerspectiveCamera,
  RedFormat,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Environment } from './environment.ts';
import type { Materials } from './materials.ts';
import type { Preset } from './presets.ts';

/** After `mesh.layers.set(SHADOW_ONLY)`, a mesh with `castShadow` is drawn into the shadow map alone. */
export const SHADOW_ONLY = 1;
const CASTING_NOW = 2;
/** Casters count from this far towards the light, and receivers this far away from it. */
const HALF_DEPTH_METRES = 160;
/** How far ahead of the camera the map is centred, as a share of its reach. */
const LEAD = 0.55;
/** Low light stretches the map along the ground, so it is squeezed that way, to no less than this. */
const LEAST_SQUEEZE = 0.6;
const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
const ORIGIN = new Vector3();

const wanted = new Vector3();
const step = new Vector3();
const fromEye = new Matrix4();

export interface SunShadow {
  readonly camera: OrthographicCamera;
  /** Fits the map to the view. */
  aim(view: PerspectiveCamera, preset: Preset): void;
  draw(renderer: WebGLRenderer, scene: Object3D): void;
  dispose(): void;
}

function createTarget(texels: number): WebGLRenderTarget {
  const depthTexture = new DepthTexture(texels, texels);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
  return new WebGLRenderTarget(texels, texels, { depthTexture, format: RedFormat });
}

/**
 * Moves the camera towards `goal` by whole texels, so that edges hold still. Counting texels from where it
 * last stood, not from the origin, keeps them still while the sun turns, too.
 */
function moveByTexels(camera: OrthographicCamera, goal: Vector3, texels: number): void {
  const width = (camera.right - camera.left) / texels;
  const height = (camera.top - camera.bottom) / texels;
  camera.updateMatrixWorld();
  step.copy(goal).applyMatrix4(camera.matrixWorldInverse);
  step.x = Math.round(step.x / width) * width;
  step.y = Math.round(step.y / height) * height;
  camera.position.copy(step.applyMatrix4(camera.matrixWorld));
  camera.updateMatrixWorld();
}

export function createSunShadow(
  environment: Environment,
  materials: Pick<Materials, 'shadowTwinOf'>,
): SunShadow {
  const camera = new OrthographicCamera(-1, 1, 1, -1, -HALF_DEPTH_METRES, HALF_DEPTH_METRES);
  camera.layers.set(CASTING_NOW);
  const casters: Mesh[] = [];
  const ownMaterials: Material[] = [];
  let target = createTarget(1);

  function enlist(object: Object3D): void {
    if (!object.castShadow || !(object instanceof Mesh)) return;
    const mesh = object as Mesh<Mesh['geometry'], Material>;
    const twin = materials.shadowTwinOf(mesh.material);
    if (!twin) return;
    casters.push(mesh);
    ownMaterials.push(mesh.material);
    mesh.material = twin;
    mesh.layers.enable(CASTING_NOW);
  }

  return {
    camera,
    aim(view, { shadowTexels, shadowMetres, shadowTaps }) {
      if (target.width !== shadowTexels) {
        target.dispose();
        target = createTarget(shadowTexels);
      }
      const light = environment.uLightDirection.value;
      camera.right = shadowMetres;
      camera.left = -camera.right;
      camera.top = shadowMetres * Math.max(light.y, LEAST_SQUEEZE);
      camera.bottom = -camera.top;
      camera.updateProjectionMatrix();
      camera.quaternion.setFromRotationMatrix(fromEye.lookAt(light, ORIGIN, camera.up));
      view
        .getWorldDirection(wanted)
        .setY(0)
        .multiplyScalar(shadowMetres * LEAD)
        .add(view.position);
      moveByTexels(camera, wanted, shadowTexels);

      environment.uShadowMatrix.value
        .multiplyMatrices(CLIP_TO_TEXTURE, camera.projectionMatrix)
        .multiply(camera.matrixWorldInverse)
        .multiply(fromEye.makeTranslation(view.position));
      environment.uShadowMap.value = target.depthTexture;
      environment.uShadowTexel.value.set(1 / shadowTexels, (2 * shadowMetres) / shadowTexels);
      environment.uShadowTaps.value = shadowTaps;
    },
    draw(renderer, scene) {
      scene.traverseVisible(enlist);
      // In a headset the picture has a target of its own.
      const picture = renderer.getRenderTarget();
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
      renderer.setRenderTarget(picture);
      for (let index = 0; index < casters.length; index++) {
        casters[index].material = ownMaterials[index];
        casters[index].layers.disable(CASTING_NOW);
      }
      casters.length = ownMaterials.length = 0;
    },
    dispose: () => target.dispose(),
  };
}

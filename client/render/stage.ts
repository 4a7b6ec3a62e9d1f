import {
  Frustum,
  Matrix4,
  PerspectiveCamera,
  type RawShaderMaterial,
  Scene,
  type WebGLRenderer,
} from 'three';
import { clamp } from '#common/math/scalar.ts';
import type { Profiler } from '#common/profiler.ts';
import type { Weather } from '#common/weather.ts';
import { createRenderer, detectQuality } from './device.ts';
import { createEnvironment, type Environment, SHADER_TIME_WRAP_SECONDS } from './environment.ts';
import type { Layer } from './layer.ts';
import { createMaterials, type MaterialOptions } from './materials.ts';
import { lendPointLights, type PointLight } from './point-lights.ts';
import { pixelRatioWithin, PRESETS } from './presets.ts';
import type { Quality } from './quality.ts';
import { createSunShadow } from './shadow.ts';
import { createSky } from './sky/sky.ts';

const FIELD_OF_VIEW_DEGREES = 55;
const NEAR_METRES = 0.2;
const FAR_METRES = 12_000;
/** Work that can wait gets this share of the last frame's length, within these limits. */
const SPARE_TIME = { share: 0.2, leastMs: 3, mostMs: 40 };

export interface StageStats {
  drawCalls: number;
  triangles: number;
  programs: number;
  geometries: number;
  textures: number;
}

/** The renderer, and the light that every layer stands in. */
export interface Stage {
  readonly renderer: WebGLRenderer;
  readonly camera: PerspectiveCamera;
  readonly quality: Quality;
  /** The uniforms that every material shares, for reading. */
  readonly environment: Environment;
  /** What can cast a shadow into the picture. It is ready when layers update. */
  readonly shadowFrustum: Frustum;
  createMaterial(options: MaterialOptions): RawShaderMaterial;
  /** The stage updates the layer each frame, and disposes of it. */
  add(layer: Layer): void;
  setSky(hour: number, weather: Weather, worldSeconds: number): void;
  setLights(lights: readonly PointLight[]): void;
  setUnderwater(isUnderwater: boolean): void;
  draw(seconds: number, deltaSeconds: number, profiler: Profiler): void;
  isSettled(): boolean;
  /** Compiles every material made so far. */
  compile(): Promise<void>;
  /** Of the last frame, shadows included. */
  stats(): StageStats;
  onQualityChange(listener: (quality: Quality) => void): void;
  /** For redrawing render targets, which come back empty. Everything else returns by itself. */
  onContextRestored(listener: () => void): void;
  dispose(): void;
}

/** Throws a message that a player can read when there is no WebGL 2. */
export function createStage(canvas: HTMLCanvasElement, options: { quality?: Quality } = {}): Stage {
  const quality = options.quality ?? detectQuality();
  const renderer = createRenderer(canvas, quality);
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, NEAR_METRES, FAR_METRES);
  camera.rotation.order = 'YXZ';
  const scene = new Scene();
  const environment = createEnvironment();
  const materials = createMaterials(environment);
  const shadow = createSunShadow(environment, materials);
  const sky = createSky(environment, materials);
  scene.add(sky.object);
  const layers: Layer[] = [];
  const qualityListeners: ((quality: Quality) => void)[] = [];
  const shadowFrustum = new Frustum();
  const viewProjection = new Matrix4();
  let lights: readonly PointLight[] = [];
  let spareUntil = 0;
  let isOwedTurn = false;
  const frame = {
    camera,
    frustum: new Frustum(),
    seconds: 0,
    deltaSeconds: 0,
    hasSpareTime(): boolean {
      const hasTime = isOwedTurn || performance.now() < spareUntil;
      isOwedTurn = false;
      return hasTime;
    },
  };
  const ratio = pixelRatioWithin(PRESETS[quality].pixels, innerWidth, innerHeight, devicePixelRatio);
  renderer.setDrawingBufferSize(innerWidth, innerHeight, ratio);
  canvas.style.width = '100vw';
  canvas.style.height = '100vh';
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();

  return {
    renderer,
    camera,
    quality,
    environment,
    shadowFrustum,
    createMaterial: (materialOptions) => materials.create(materialOptions),
    add(layer) {
      layers.push(layer);
      scene.add(layer.object);
    },
    setSky: (hour, weather, worldSeconds) => sky.set(hour, weather, worldSeconds),
    setLights(newLights) {
      lights = newLights;
    },
    setUnderwater(isUnderwater) {
      environment.uUnderwater.value = Number(isUnderwater);
    },
    draw(seconds, deltaSeconds, profiler) {
      frame.seconds = seconds;
      frame.deltaSeconds = deltaSeconds;
      spareUntil =
        performance.now() +
        clamp(deltaSeconds * 1000 * SPARE_TIME.share, SPARE_TIME.leastMs, SPARE_TIME.mostMs);
      camera.updateMatrixWorld();
      environment.uEye.value.copy(camera.position);
      environment.uTime.value = seconds % SHADER_TIME_WRAP_SECONDS;
      sky.update(frame);
      lendPointLights(environment, lights, PRESETS[quality].pointLights, seconds);
      shadow.aim(camera, PRESETS[quality]);
      frame.frustum.setFromProjectionMatrix(
        viewProjection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
      );
      shadowFrustum.setFromProjectionMatrix(
        viewProjection.multiplyMatrices(shadow.camera.projectionMatrix, shadow.camera.matrixWorldInverse),
      );
      profiler.enter('layers');
      for (const layer of layers) {
        isOwedTurn = true;
        layer.update(frame);
      }
      profiler.leave();
      renderer.info.reset();
      shadow.draw(renderer, scene);
      renderer.render(scene, camera);
    },
    isSettled: () => layers.every((layer) => layer.isSettled()),
    compile: () => materials.compile(renderer, camera),
    stats() {
      const { render, memory, programs } = renderer.info;
      return {
        drawCalls: render.calls,
        triangles: render.triangles,
        programs: programs?.length ?? 0,
        ...memory,
      };
    },
    onQualityChange: (listener) => void qualityListeners.push(listener),
    onContextRestored: (listener) => canvas.addEventListener('webglcontextrestored', listener),
    dispose() {
      for (const layer of [sky, ...layers]) layer.dispose();
      shadow.dispose();
      renderer.dispose();
    },
  };
}

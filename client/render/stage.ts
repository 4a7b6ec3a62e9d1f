import {
  type ArrayCamera,
  type Camera,
  Frustum,
  Matrix4,
  PerspectiveCamera,
  type RawShaderMaterial,
  Scene,
  type WebGLRenderer,
} from 'three';
import type { Profiler } from '#common/profiler.ts';
import type { Weather } from '#common/weather.ts';
import { createRenderer, detectQuality } from './device.ts';
import { createEnvironment, type Environment, SHADER_TIME_WRAP_SECONDS } from './environment.ts';
import { createFrameClock } from './frame-clock.ts';
import { createGovernor } from './governor.ts';
import type { Layer } from './layer.ts';
import { createMaterials, type MaterialOptions } from './materials.ts';
import { lendPointLights, type PointLight } from './point-lights.ts';
import { PRESETS } from './presets.ts';
import type { Quality } from './quality.ts';
import { createSunShadow } from './shadow.ts';
import { hourBehind, type OwnLight, shineOwnLight } from './sky/own-light.ts';
import { createSky } from './sky/sky.ts';
import { createViewport } from './viewport.ts';

const NEAR_METRES = 0.2;
const FAR_METRES = 12_000;

const viewProjection = new Matrix4();

export interface StageStats {
  drawCalls: number;
  triangles: number;
  programs: number;
  geometries: number;
  textures: number;
}

type Loop = ((milliseconds: number) => void) | null;

/** A headset, which has frames and lenses of its own. */
export interface Display {
  readonly eyes: ArrayCamera;
  setAnimationLoop(loop: Loop): void;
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
  /** Takes every layer off, for another space's. Returns what disposes of them. */
  strike(): () => void;
  /** Fixes the preset, or with none lets it follow the device. */
  setQuality(quality: Quality | undefined): void;
  /** Vertical. An upright screen gets more if it needs it. */
  setFieldOfView(degrees: number): void;
  /** Calls `loop` for each picture of the window, or of the display while there is one. */
  setLoop(loop: Loop): void;
  setDisplay(display: Display | null): void;
  setSky(hour: number, weather: Weather, worldSeconds: number): void;
  /** While there is one, it takes the place of the day. Striking the layers ends it. */
  setOwnLight(light: OwnLight | null): void;
  /** Weather eases in. After this call, the next frame shows it in full. */
  settleSky(): void;
  setLights(lights: readonly PointLight[]): void;
  setUnderwater(isUnderwater: boolean): void;
  /** At 1, as under a roof, no rain or snow falls near the eye. */
  setShelter(share: number): void;
  /** At 1, as deep in a cave, only flames and a faint glimmer light anything. */
  setDarkness(share: number): void;
  /** Mist that belongs to the place, whatever the weather: 1 is as thick as the weather of that name. */
  setMist(share: number): void;
  /** Sets the light and updates the layers. It draws nothing, so loading may call it many times a picture. */
  update(seconds: number, deltaSeconds: number, profiler: Profiler): void;
  /** Draws the shadows and the picture as last updated, unless the context is lost. */
  render(profiler: Profiler): void;
  isSettled(): boolean;
  /** Compiles every material made so far. */
  compile(): Promise<void>;
  /** Of the last frame, shadows included. */
  stats(): StageStats;
  /** Called once, if even the cheapest picture runs slowly. */
  onSlow(listener: () => void): void;
  dispose(): void;
}

function fitFrustum(frustum: Frustum, { projectionMatrix, matrixWorldInverse }: Camera): void {
  frustum.setFromProjectionMatrix(viewProjection.multiplyMatrices(projectionMatrix, matrixWorldInverse));
}

/** With no `quality`, it follows the device. Throws a message that a player can read when there is no WebGL 2. */
export function createStage(canvas: HTMLCanvasElement, options: { quality?: Quality } = {}): Stage {
  let fixedQuality = options.quality;
  let governor = createGovernor(fixedQuality ?? detectQuality());
  const renderer = createRenderer(canvas, governor.setting.quality);
  const camera = new PerspectiveCamera(undefined, undefined, NEAR_METRES, FAR_METRES);
  camera.rotation.order = 'YXZ';
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const viewport = createViewport(renderer, camera, signal);
  const clock = createFrameClock(camera);
  const environment = createEnvironment();
  const materials = createMaterials(environment);
  const shadow = createSunShadow(environment, materials);
  const shadowFrustum = new Frustum();
  const sky = createSky(environment, materials, canvas);
  const scene = new Scene().add(sky.object);
  const layers: Layer[] = [];
  const events = new EventTarget();
  let lights: readonly PointLight[] = [];
  let ownLight: OwnLight | null = null;
  let display: Display | null = null;
  let loop: Loop = null;
  // Frames are slow while the world loads, so until it has the governor waits and layers get more time.
  let hasSettled = false;

  const isSettled = (): boolean => layers.every((layer) => layer.isSettled());
  const compile = (): Promise<void> => materials.compile(renderer, camera);

  function adapt(frameSeconds: number): void {
    hasSettled ||= layers.length > 0 && isSettled();
    if (fixedQuality || !hasSettled) return;
    governor.countFrame(frameSeconds);
    if (governor.isOutmatched) events.dispatchEvent(new Event('slow'));
  }

  function setScene(): void {
    const { frame } = clock;
    const preset = PRESETS[governor.setting.quality];
    if (!display) viewport.fit(governor.setting);
    camera.updateMatrixWorld();
    environment.uEye.value.copy(camera.position);
    environment.uTime.value = frame.seconds % SHADER_TIME_WRAP_SECONDS;
    sky.update(frame, preset);
    if (ownLight) shineOwnLight(ownLight, environment);
    lendPointLights(environment, lights, preset.pointLights, frame.seconds);
    shadow.aim(camera, preset);
    fitFrustum(frame.frustum, camera);
    fitFrustum(shadowFrustum, shadow.camera);
  }

  function update(seconds: number, deltaSeconds: number, profiler: Profiler): void {
    adapt(seconds - clock.frame.seconds);
    clock.start(seconds, deltaSeconds, !hasSettled);
    setScene();
    profiler.enter('layers');
    for (const layer of layers) {
      clock.nextLayer();
      layer.update(clock.frame);
    }
    profiler.leave();
  }

  function render(profiler: Profiler): void {
    if (renderer.getContext().isContextLost()) return;
    renderer.info.reset();
    materials.refresh();
    profiler.enter('shadows');
    shadow.draw(renderer, scene);
    profiler.leave();
    profiler.enter('picture');
    renderer.render(scene, display?.eyes ?? camera);
    profiler.leave();
  }

  canvas.addEventListener('webglcontextrestored', () => void compile(), { signal });
  viewport.fit(governor.setting);

  return {
    renderer,
    camera,
    environment,
    shadowFrustum,
    get quality() {
      return governor.setting.quality;
    },
    createMaterial: (materialOptions) => materials.create(materialOptions),
    add(layer) {
      layers.push(layer);
      scene.add(layer.object);
    },
    strike() {
      const struck = layers.splice(0);
      scene.remove(...struck.map(({ object }) => object));
      hasSettled = false;
      ownLight = null;
      return () => struck.forEach((layer) => layer.dispose());
    },
    setQuality(quality) {
      if (quality === fixedQuality) return;
      fixedQuality = quality;
      governor = createGovernor(quality ?? detectQuality());
    },
    setFieldOfView: (degrees) => viewport.setFieldOfView(degrees),
    setLoop(newLoop) {
      loop = newLoop;
      (display ?? renderer).setAnimationLoop(loop);
    },
    setDisplay(newDisplay) {
      (display ?? renderer).setAnimationLoop(null);
      display = newDisplay;
      (display ?? renderer).setAnimationLoop(loop);
      viewport.measure();
    },
    setSky: (hour, weather, worldSeconds) =>
      sky.set(ownLight ? hourBehind(ownLight) : hour, weather, worldSeconds),
    setOwnLight(light) {
      ownLight = light;
    },
    settleSky: () => sky.settle(),
    setLights(newLights) {
      lights = newLights;
    },
    setUnderwater(isUnderwater) {
      environment.uUnderwater.value = Number(isUnderwater);
    },
    setShelter(share) {
      sky.cover.shelter = share;
    },
    setMist(share) {
      sky.cover.mist = share;
    },
    setDarkness(share) {
      sky.cover.darkness = share;
    },
    update,
    render,
    isSettled,
    compile,
    stats() {
      const { render: drawn, memory, programs } = renderer.info;
      const { geometries, textures } = memory;
      return {
        drawCalls: drawn.calls,
        triangles: drawn.triangles,
        programs: programs?.length ?? 0,
        geometries,
        textures,
      };
    },
    onSlow: (listener) => events.addEventListener('slow', listener, { once: true }),
    dispose() {
      lifetime.abort();
      const { uNoise2, uNoise3, uLandShade } = environment;
      for (const owned of [...layers, sky, shadow, uNoise2.value, uNoise3.value, uLandShade.value, renderer])
        owned.dispose();
    },
  };
}

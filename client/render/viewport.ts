import type { PerspectiveCamera, WebGLRenderer } from 'three';
import { toDegrees, toRadians } from '#common/math/angle.ts';
import type { Setting } from './governor.ts';
import { PRESETS } from './presets.ts';

const DEFAULT_FIELD_OF_VIEW_DEGREES = 55;
/** On an upright screen the view grows taller until it is this wide, up to a limit. */
const UPRIGHT = { leastWidthDegrees: 48, mostHeightDegrees: 80 };
/** Resizing the buffer over and over can lose the context, so it waits for the window to hold still. */
const STILL_MS = 250;

export interface Size {
  width: number;
  height: number;
}

/** The screen's own pixels, or as many as the setting allows. */
export function bufferSizeFor(window: Size, screenRatio: number, { quality, scale }: Setting): Size {
  const ratio =
    Math.min(screenRatio, Math.sqrt(PRESETS[quality].pixels / (window.width * window.height))) * scale;
  return {
    width: Math.max(Math.floor(window.width * ratio), 1),
    height: Math.max(Math.floor(window.height * ratio), 1),
  };
}

function fieldOfViewFor(aspect: number, wantedDegrees: number): number {
  const needed = toDegrees(2 * Math.atan(Math.tan(toRadians(UPRIGHT.leastWidthDegrees) / 2) / aspect));
  return Math.max(wantedDegrees, Math.min(needed, UPRIGHT.mostHeightDegrees));
}

/** Keeps the canvas over the whole window, and the camera's shape in step with it. */
export interface Viewport {
  /** Call it before each frame. */
  fit(setting: Setting): void;
  setFieldOfView(degrees: number): void;
  /** Takes the camera's shape from the window again. */
  measure(): void;
}

export function createViewport(
  renderer: WebGLRenderer,
  camera: PerspectiveCamera,
  signal: AbortSignal,
): Viewport {
  const canvas = renderer.domElement;
  const window: Size = { width: 1, height: 1 };
  let wantedDegrees = DEFAULT_FIELD_OF_VIEW_DEGREES;
  let applied: Setting | null = null;
  let resizeDueAt = Infinity;

  function shapeCamera(): void {
    camera.aspect = window.width / window.height;
    camera.fov = fieldOfViewFor(camera.aspect, wantedDegrees);
    camera.updateProjectionMatrix();
  }

  function measure(): void {
    window.width = Math.max(innerWidth, 1);
    window.height = Math.max(innerHeight, 1);
    resizeDueAt = performance.now() + STILL_MS;
    shapeCamera();
  }

  Object.assign(canvas.style, { position: 'fixed', inset: '0', width: '100%', height: '100%' });
  measure();
  addEventListener('resize', measure, { signal });
  return {
    measure,
    fit(setting) {
      if (setting === applied && performance.now() < resizeDueAt) return;
      applied = setting;
      resizeDueAt = Infinity;
      const { width, height } = bufferSizeFor(window, devicePixelRatio, setting);
      renderer.setViewport(0, 0, width, height);
      if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    },
    setFieldOfView(degrees) {
      wantedDegrees = degrees;
      shapeCamera();
    },
  };
}

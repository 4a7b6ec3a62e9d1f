import { LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { Quality } from './quality.ts';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const STRONG_RENDERERS = /geforce|nvidia|radeon (rx|pro)|apple m\d|\barc\b/i;

/** The preset to start with. Frame times correct it from there. */
export function qualityForDevice(rendererName: string, isHandheld: boolean): Quality {
  if (SOFTWARE_RENDERERS.test(rendererName)) return 'minimal';
  if (isHandheld) return 'low';
  return STRONG_RENDERERS.test(rendererName) ? 'high' : 'medium';
}

export function rendererNameOf(gl: WebGLRenderingContext | WebGL2RenderingContext): string {
  return String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/** Asks a throw-away context, since antialiasing has to be chosen before the real one exists. */
export function detectQuality(): Quality {
  const probe = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const gl = probe.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error(TROUBLES.noWebGl);
  const name = rendererNameOf(gl);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return qualityForDevice(name, matchMedia('(pointer: coarse)').matches);
}

export function createRenderer(canvas: HTMLCanvasElement, quality: Quality): WebGLRenderer {
  const context = canvas.getContext('webgl2', {
    // A web page on a surface shows through a hole in the picture.
    alpha: true,
    antialias: quality !== 'minimal',
    powerPreference: 'high-performance',
  });
  if (!context) throw new Error(TROUBLES.noWebGl);
  const renderer = new WebGLRenderer({ canvas, context });
  // An earlier stage may have used this context.
  renderer.resetState();
  // Shaders end in `toDisplay`, so three has nothing to convert.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.setClearAlpha(1);
  renderer.info.autoReset = false;
  return renderer;
}

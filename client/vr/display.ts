import { Vector4, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Display, Stage } from '../render/stage.ts';
import { createEyes } from './eyes.ts';

/** From 0 to 1: how coarsely the edges of the lenses are drawn, where the headset can. */
const FOVEATION = 0.7;

/** What three's own WebXR code calls. That code cannot hand a running session to another renderer, as a portal needs. */
interface LayerRenderer extends WebGLRenderer {
  setRenderTargetFramebuffer(target: WebGLRenderTarget, framebuffer: WebGLFramebuffer | null): void;
}

/** A session's frames and lenses. */
export interface HeadsetDisplay extends Display {
  /** Of the current frame. Null while the headset has lost its bearings. */
  readonly head: XRRigidTransform | null;
  placeOf(space: XRSpace | undefined): XRRigidTransform | undefined;
  /** Call it once the stage's camera is at the head. */
  fitEyes(): void;
}

export async function createDisplay(session: XRSession, stage: Stage): Promise<HeadsetDisplay> {
  const renderer = stage.renderer as LayerRenderer;
  const gl = renderer.getContext();
  if (!gl.getContextAttributes()?.xrCompatible) await gl.makeXRCompatible();
  // Every headset has this space, and it serves those who sit as well as those who stand.
  const room = await session.requestReferenceSpace('local');
  const layer = new XRWebGLLayer(session, gl, { antialias: stage.quality !== 'minimal' });
  layer.fixedFoveation = FOVEATION;
  void session.updateRenderState({
    baseLayer: layer,
    depthNear: stage.camera.near,
    depthFar: stage.camera.far,
  });
  const target = new WebGLRenderTarget(layer.framebufferWidth, layer.framebufferHeight);
  const eyes = createEyes((view) => {
    const { x, y, width, height } = layer.getViewport(view) ?? new Vector4();
    return new Vector4(x, y, width, height);
  });
  let frame: XRFrame | null = null;
  let pose: XRViewerPose | null = null;
  let request = 0;

  return {
    eyes: eyes.camera,
    get head() {
      return pose?.transform ?? null;
    },
    placeOf: (space) => space && frame?.getPose(space, room)?.transform,
    fitEyes() {
      if (pose) eyes.follow(pose, stage.camera);
    },
    setAnimationLoop(loop) {
      session.cancelAnimationFrame(request);
      renderer.setRenderTarget(null);
      function run(milliseconds: number, current: XRFrame): void {
        request = session.requestAnimationFrame(run);
        frame = current;
        pose = current.getViewerPose(room) ?? null;
        renderer.setRenderTargetFramebuffer(target, layer.framebuffer);
        renderer.setRenderTarget(target);
        loop?.(milliseconds);
        frame = pose = null;
      }
      if (loop) request = session.requestAnimationFrame(run);
    },
  };
}

import { Mesh, PlaneGeometry, Vector2 } from 'three';
import { damp } from '#common/math/scalar.ts';
import type { Stage } from '../render/stage.ts';
import { PANEL_ORDER } from './panel.ts';
import fragment from './shaders/vignette.frag.glsl?raw';
import vertex from './shaders/vignette.vert.glsl?raw';

const CLOSING_PER_SECOND = 8;
const BLINK_SECONDS = 0.18;
const UNSEEN = 0.02;

/** Darkens the edges of the view while it glides, which is what keeps a stomach still, and blinks at a cut. */
export interface Vignette {
  readonly mesh: Mesh;
  update(motion: number, cuts: number, deltaSeconds: number): void;
}

export function createVignette(stage: Stage): Vignette {
  const closing = new Vector2();
  const material = stage.createMaterial({
    name: 'vr-vignette',
    vertex,
    fragment,
    uniforms: { uClosing: { value: closing } },
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(2, 2), material);
  let lastCuts = 0;
  mesh.frustumCulled = false;
  mesh.renderOrder = PANEL_ORDER - 1;
  return {
    mesh,
    update(motion, cuts, deltaSeconds) {
      closing.x = damp(closing.x, motion, CLOSING_PER_SECOND, deltaSeconds);
      closing.y = cuts === lastCuts ? Math.max(0, closing.y - deltaSeconds / BLINK_SECONDS) : 1;
      lastCuts = cuts;
      mesh.visible = closing.length() > UNSEEN;
    },
  };
}

import { CanvasTexture, type Camera, Mesh, PlaneGeometry, type Raycaster, Vector3 } from 'three';
import { forwardX, forwardZ, wrapAngle } from '#common/math/angle.ts';
import type { Page } from '../page.ts';
import type { Stage } from '../render/stage.ts';
import { createPageCopier } from './page-copy.ts';
import fragment from './shaders/panel.frag.glsl?raw';
import vertex from './shaders/thing.vert.glsl?raw';

/** Metres. The longer side is `size`. */
const PLACE = { distance: 1.6, size: 2, drop: 0.2 };
const TEXTURE_PIXELS = 1440;
/** The HUD stays put until the head has turned this far from it, and is then drawn along. */
const SLACK_RADIANS = 0.3;
const REPAINT_MS = { screen: 60, hud: 250 };
/** Painting may take no more than one part in this of the time. */
const REST_FACTOR = 8;
export const PANEL_ORDER = 100;

/** Where a ray meets the panel. */
export interface PanelHit {
  /** In the page's own pixels. */
  x: number;
  y: number;
  metres: number;
}

/** The page's interface, HUD and screens alike, on a sheet that floats before the player. */
export interface Panel {
  readonly mesh: Mesh;
  update(head: Camera, headYaw: number): void;
  hitBy(ray: Raycaster): PanelHit | null;
  dispose(): void;
}

export function createPanel({ ui, gate }: Page, stage: Stage): Panel {
  const copier = createPageCopier(document.getElementById('interface') as HTMLElement, gate);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: TEXTURE_PIXELS,
    height: Math.round((TEXTURE_PIXELS * innerHeight) / innerWidth),
  });
  const texture = new CanvasTexture(canvas);
  const material = stage.createMaterial({
    name: 'vr-panel',
    vertex,
    fragment,
    uniforms: { uPicture: { value: texture } },
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(), material);
  const ahead = new Vector3();
  let painted = '';
  let paintAt = 0;
  let hadScreen: boolean | null = null;
  mesh.renderOrder = PANEL_ORDER;

  async function paint(): Promise<void> {
    const started = performance.now();
    const markup = copier.markup();
    let spent = performance.now() - started;
    paintAt = Infinity;
    // Text that XML cannot hold fails one picture, and the last one stays.
    const picture = markup === painted ? null : await copier.toPicture(markup).catch(() => null);
    painted = markup;
    if (picture) {
      const context = canvas.getContext('2d');
      const decoded = performance.now();
      context?.clearRect(0, 0, canvas.width, canvas.height);
      context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
      texture.needsUpdate = true;
      spent += performance.now() - decoded;
    }
    paintAt = performance.now() + Math.max(REPAINT_MS[ui.screen ? 'screen' : 'hud'], spent * REST_FACTOR);
  }

  return {
    mesh,
    update(head, headYaw) {
      const hasScreen = ui.screen !== null;
      const offset = wrapAngle(mesh.rotation.y - headYaw);
      if (hasScreen !== hadScreen) mesh.rotation.y = headYaw;
      else if (!hasScreen && Math.abs(offset) > SLACK_RADIANS)
        mesh.rotation.y = headYaw + Math.sign(offset) * SLACK_RADIANS;
      hadScreen = hasScreen;
      const { y: yaw } = mesh.rotation;
      ahead.set(forwardX(yaw), 0, forwardZ(yaw)).multiplyScalar(PLACE.distance).setY(-PLACE.drop);
      mesh.position.copy(head.position).add(ahead);
      mesh.scale
        .set(innerWidth, innerHeight, 1)
        .multiplyScalar(PLACE.size / Math.max(innerWidth, innerHeight));
      mesh.updateMatrixWorld();
      if (performance.now() >= paintAt) void paint();
    },
    hitBy(ray) {
      const hit = ray.intersectObject(mesh).at(0);
      return hit?.uv
        ? { x: hit.uv.x * innerWidth, y: (1 - hit.uv.y) * innerHeight, metres: hit.distance }
        : null;
    },
    dispose() {
      for (const owned of [texture, material, mesh.geometry]) owned.dispose();
    },
  };
}

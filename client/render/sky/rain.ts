import { DoubleSide, type Mesh, Vector3 } from 'three';
import { hashUnit } from '#common/math/random.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { createInstances } from '../instances.ts';
import type { Materials } from '../materials.ts';
import { type Preset, PRESETS } from '../presets.ts';
import fragment from './rain.frag.glsl?raw';
import vertex from './rain.vert.glsl?raw';

const TRIANGLE = [-0.866, -0.5, 0, 0.866, -0.5, 0, 0, 1, 0];
/** Rain turns to snow between these heights. */
const SNOW_LINE_METRES = [330, 400];
/** A drop's triangle is at least this many pixels wide, or it would flicker. */
const LEAST_PIXELS = 1.7;
/** Under a roof, drops keep this far off, so that they still show through the door. */
const SHELTERED_METRES = 8;
const RENDER_ORDER = 3;

/** Rain, snow high up or motes under water: one triangle a drop, moved by its shader. */
export interface Rain {
  readonly mesh: Mesh;
  /** `strength` and `shelter` run from 0 to 1. */
  show(strength: number, eyeHeight: number, shelter: number, preset: Preset): void;
  dispose(): void;
}

export function createRain(materials: Materials, canvas: HTMLCanvasElement): Rain {
  const uFall = { value: new Vector3() };
  const material = materials.create({
    name: 'rain',
    vertex,
    fragment,
    uniforms: { uFall },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
  });
  const drops = createInstances(
    { positions: TRIANGLE, attributes: ['drop'], capacity: PRESETS.high.raindrops },
    material,
  );
  drops.values.set(drops.values.map((_, index) => hashUnit(index, 0)));
  drops.mesh.renderOrder = RENDER_ORDER;
  let shown = 0;

  return {
    mesh: drops.mesh,
    show(strength, eyeHeight, shelter, { raindrops }) {
      uFall.value.set(
        smoothstep(SNOW_LINE_METRES[0], SNOW_LINE_METRES[1], eyeHeight),
        LEAST_PIXELS / canvas.height,
        shelter * SHELTERED_METRES,
      );
      const count = Math.floor(raindrops * strength);
      if (count !== shown) drops.show(count);
      shown = count;
    },
    dispose() {
      drops.mesh.geometry.dispose();
      material.dispose();
    },
  };
}

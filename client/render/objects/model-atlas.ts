import { type BufferGeometry, DataTexture, FloatType, type IUniform, RGBAFormat } from 'three';
import { MODEL_LEVELS, type ModelLevel } from '#common/space/model.ts';

/** Every model is cut into runs of this many corners, so that one instanced draw can show any mix of them. */
export const RUN_CORNERS = 48;
/** A corner takes one texel for each of these, and runs lie side by side in rows. */
const ATTRIBUTES = ['position', 'normal', 'colour', 'grain', 'courses'];
export const RUN_TEXELS: number = RUN_CORNERS * ATTRIBUTES.length;
/** These fill the largest texture that WebGL 2 promises. */
export const RUNS_PER_ROW = 8;
const MAX_RUNS = 2048 * RUNS_PER_ROW;
const ROW_TEXELS = RUN_TEXELS * RUNS_PER_ROW;

/** The runs that hold one level of a model. */
export interface Runs {
  first: number;
  count: number;
}

export interface ModelAtlas {
  readonly uniform: IUniform<DataTexture>;
  add(geometry: BufferGeometry, level: ModelLevel): Runs;
  dispose(): void;
}

function createTexture(texels: Float32Array): DataTexture {
  const texture = new DataTexture(
    texels,
    ROW_TEXELS,
    texels.length / (ROW_TEXELS * 4),
    RGBAFormat,
    FloatType,
  );
  texture.needsUpdate = true;
  return texture;
}

export function cornersIn(geometry: BufferGeometry, level: ModelLevel): number[] {
  const missing = ATTRIBUTES.find((name) => !geometry.hasAttribute(name));
  if (missing) throw new Error(`A model's mesh has no "${missing}" attribute`);
  const position = geometry.getAttribute('position');
  return [...(geometry.index?.array ?? [])].filter((vertex) =>
    [level, MODEL_LEVELS.both].includes(position.getW(vertex) as ModelLevel),
  );
}

export function createModelAtlas(): ModelAtlas {
  let usedRuns = 0;
  let texels = new Float32Array(ROW_TEXELS * 4);
  const uniform = { value: createTexture(texels) };

  return {
    uniform,
    add(geometry, level) {
      const indices = cornersIn(geometry, level);
      const runs = { first: usedRuns, count: Math.ceil(indices.length / RUN_CORNERS) };
      if (runs.first + runs.count > MAX_RUNS) {
        throw new Error(
          `The models of this space have over ${(MAX_RUNS * RUN_CORNERS) / 3} triangles in all`,
        );
      }

      // The spare corners of the last run stay at zero, and draw nothing.
      usedRuns += runs.count;
      const grown = new Float32Array(Math.max(1, Math.ceil(usedRuns / RUNS_PER_ROW)) * ROW_TEXELS * 4);
      grown.set(texels);
      let at = runs.first * RUN_TEXELS * 4;
      for (const vertex of indices) {
        for (const name of ATTRIBUTES) {
          const attribute = geometry.getAttribute(name);
          for (let part = 0; part < 4; part++) grown[at++] = attribute.getComponent(vertex, part);
        }
      }
      texels = grown;
      uniform.value.dispose();
      uniform.value = createTexture(texels);
      return runs;
    },
    dispose: () => uniform.value.dispose(),
  };
}

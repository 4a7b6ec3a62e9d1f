import { type BufferGeometry, DataTexture, FloatType, type IUniform, RGBAFormat } from 'three';

/** Every model is cut into runs of this many corners, so that one instanced draw can show any mix of them. */
export const RUN_CORNERS = 48;
/** A corner takes one texel for each of these, and a run takes one row. */
const ATTRIBUTES = ['position', 'normal', 'colour', 'grain', 'courses'];
const ROW_TEXELS = RUN_CORNERS * ATTRIBUTES.length;
/** The tallest texture that WebGL 2 promises. */
const MAX_ROWS = 2048;

/** The rows that hold one mesh. */
export interface Runs {
  first: number;
  count: number;
}

export interface ModelAtlas {
  readonly uniform: IUniform<DataTexture>;
  add(geometry: BufferGeometry): Runs;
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

export function createModelAtlas(): ModelAtlas {
  // A texture cannot be empty, so the first row is never used.
  let texels = new Float32Array(ROW_TEXELS * 4);
  const uniform = { value: createTexture(texels) };

  return {
    uniform,
    add(geometry) {
      const indices = geometry.index?.array ?? [];
      const runs = { first: uniform.value.image.height, count: Math.ceil(indices.length / RUN_CORNERS) };
      if (runs.first + runs.count > MAX_ROWS) {
        throw new Error(
          `The models of this space have over ${(MAX_ROWS * RUN_CORNERS) / 3} triangles in all`,
        );
      }
      const missing = ATTRIBUTES.find((name) => !geometry.hasAttribute(name));
      if (missing) throw new Error(`A model's mesh has no "${missing}" attribute`);

      // The spare corners of the last run stay at zero, and draw nothing.
      const grown = new Float32Array((runs.first + runs.count) * ROW_TEXELS * 4);
      grown.set(texels);
      let at = texels.length;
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

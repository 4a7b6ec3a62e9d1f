import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, RepeatWrapping } from 'three';
import { NOISE_PERIOD, noise } from '#common/land/noise.ts';
import { TILE_SPAN } from '#common/land/pyramid.ts';
import { LEAF_SIDE } from '../../land/leaf-samples.ts';
import type { LeafPaint } from '../../land/paint-leaf.ts';
import { SKYLINE } from '../../land/skyline.ts';

const CHANNELS = 4;
/** Past this many leaves, one whole upload is quicker than a call for each row. */
const MOST_PARTIAL_LEAVES = 4;

/** The textures that ground and water are shaded from. Each keeps its bytes, so a lost context loses none. */
export interface LandMaps {
  readonly textures: Record<'uShapeMap' | 'uCoverMap' | 'uLattice' | 'uSkyline', DataTexture>;
  paint(paints: readonly LeafPaint[]): void;
  setSkyline(bytes: Uint8ClampedArray): void;
  /** After a lost context, an upload of a few changed rows would leave the rest blank. */
  uploadWhole(): void;
}

function createMap(bytes: Uint8Array, width: number, height: number): DataTexture {
  const map = new DataTexture(bytes, width, height);
  map.magFilter = map.minFilter = LinearFilter;
  map.needsUpdate = true;
  return map;
}

/** The lattice of `noise`, so that shaders can work out the same values. */
function createLatticeMap(): DataTexture {
  const bytes = new Uint8Array(NOISE_PERIOD * NOISE_PERIOD).map((_, index) =>
    Math.round(127.5 * (1 + noise(index % NOISE_PERIOD, Math.floor(index / NOISE_PERIOD)))),
  );
  const map = createMap(bytes, NOISE_PERIOD, NOISE_PERIOD);
  map.format = RedFormat;
  map.wrapS = map.wrapT = RepeatWrapping;
  return map;
}

/** `span` is the land's, in finest samples. */
export function createLandMaps(span: number): LandMaps {
  const layers = (['shape', 'cover'] as const).map((name) => {
    const texels = new Int32Array(span * span);
    const layer = {
      name,
      texels,
      map: createMap(new Uint8Array(texels.buffer), span, span),
      isUploaded: false,
    };
    layer.map.generateMipmaps = true;
    layer.map.minFilter = LinearMipmapLinearFilter;
    layer.map.onUpdate = (): void => {
      layer.isUploaded = true;
    };
    return layer;
  });
  const skylineBytes = new Uint8Array(CHANNELS * SKYLINE.bearings * SKYLINE.rings);
  const skyline = createMap(skylineBytes, SKYLINE.bearings, SKYLINE.rings);
  skyline.wrapS = RepeatWrapping;

  return {
    textures: {
      uShapeMap: layers[0].map,
      uCoverMap: layers[1].map,
      uLattice: createLatticeMap(),
      uSkyline: skyline,
    },
    paint(paints) {
      if (paints.length === 0) return;
      for (const layer of layers) {
        const isPartial = layer.isUploaded && paints.length <= MOST_PARTIAL_LEAVES;
        layer.map.clearUpdateRanges();
        for (const paint of paints) {
          for (let row = 0; row < TILE_SPAN; row++) {
            const start = (paint.row + row) * span + paint.column;
            layer.texels.set(paint[layer.name].subarray(row * LEAF_SIDE, row * LEAF_SIDE + TILE_SPAN), start);
            if (isPartial) layer.map.addUpdateRange(CHANNELS * start, CHANNELS * TILE_SPAN);
          }
        }
        layer.isUploaded = false;
        layer.map.needsUpdate = true;
      }
    },
    uploadWhole() {
      for (const layer of layers) {
        layer.isUploaded = false;
        layer.map.clearUpdateRanges();
      }
    },
    setSkyline(bytes) {
      skylineBytes.set(bytes);
      skyline.needsUpdate = true;
    },
  };
}

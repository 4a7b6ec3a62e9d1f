import {
  BufferGeometry,
  DataTexture,
  DataUtils,
  DoubleSide,
  Float32BufferAttribute,
  HalfFloatType,
  LinearFilter,
  type Mesh,
  SRGBColorSpace,
  Vector4,
} from 'three';
import { hashUnit } from '#common/math/random.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { GROUND_MAP_SIDE, type GroundMap } from '../../flora/ground-map.ts';
import type { Stage } from '../stage.ts';
import { createBatch, setFour } from './batch.ts';
import { createGovernor } from './governor.ts';
import type { FloraMaterials } from './materials.ts';
import type { Outlook } from './outlook.ts';
import type { GrassPreset } from './presets.ts';
import fragment from './shaders/grass.frag.glsl?raw';
import vertex from './shaders/grass.vert.glsl?raw';
import treading from './shaders/treading.glsl?raw';

const TILE_METRES = 2;
const BLADES_PER_BUNDLE = 10;
/** A sphere of this radius holds a tile's blades. */
const TILE_RADIUS = 1.7;
/** The nearest blades that count lie about this far in front of a tile's centre. */
const TILE_DEPTH = 0.9;
const LEAST_LUSHNESS = 0.03;

/** Blades have no data of their own: the shader places them by number, on a map of the ground nearby. */
export interface Grass {
  readonly mesh: Mesh;
  setGround(map: GroundMap): void;
  refill(outlook: Outlook, preset: GrassPreset, seconds: number): void;
  reset(): void;
  dispose(): void;
}

function createBundle(): BufferGeometry {
  const corners = Array.from({ length: BLADES_PER_BUNDLE }, (_, blade) => [
    blade,
    -1,
    0,
    blade,
    1,
    0,
    blade,
    0,
    1,
  ]);
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
}

function createMapTexture(texels: Uint8Array | Uint16Array): DataTexture {
  const texture = new DataTexture(texels, GROUND_MAP_SIDE, GROUND_MAP_SIDE);
  if (texels instanceof Uint16Array) texture.type = HalfFloatType;
  else texture.colorSpace = SRGBColorSpace;
  texture.minFilter = texture.magFilter = LinearFilter;
  return texture;
}

export function createGrass(stage: Stage, { revealed, pressed }: FloraMaterials): Grass {
  const texelParts = GROUND_MAP_SIDE * GROUND_MAP_SIDE * 4;
  const shape = createMapTexture(new Uint16Array(texelParts));
  const colour = createMapTexture(new Uint8Array(texelParts));
  const place = new Vector4();
  const settings = new Vector4();
  const uniforms = {
    uGround: { value: shape },
    uGroundColour: { value: colour },
    uGroundPlace: { value: place },
    uGrass: { value: settings },
    uRevealed: { value: revealed },
    uPressed: { value: pressed },
  };
  const [blades, fans] = [0, 1].map((FANS) =>
    stage.createMaterial({
      name: FANS ? 'grass-fans' : 'grass-blades',
      vertex: treading + vertex,
      fragment,
      uniforms,
      side: DoubleSide,
      defines: { FANS, TILE_METRES: TILE_METRES.toFixed(1) },
    }),
  );
  const batch = createBatch(createBundle(), blades, ['bundle']);
  const governor = createGovernor();
  let ground: GroundMap | null = null;

  /** The shader thins single blades by the same rule. */
  function bladesAt(metres: number): number {
    const thinned = Math.min(1, (settings.y / metres) ** 2);
    return settings.x * thinned * smoothstep(settings.z, settings.z * 0.6, metres);
  }

  function addTile(map: GroundMap, outlook: Outlook, column: number, row: number): void {
    const west = map.west + column;
    const north = map.north + row;
    const middle = ((row + TILE_METRES / 2) * GROUND_MAP_SIDE + column + TILE_METRES / 2) * 4;
    if (DataUtils.fromHalfFloat(map.shape[middle + 1]) < LEAST_LUSHNESS) return;
    const x = west + TILE_METRES / 2;
    const y = map.base + DataUtils.fromHalfFloat(map.shape[middle]);
    const z = north + TILE_METRES / 2;
    const count = bladesAt(Math.max(outlook.distanceTo(x, y, z) - TILE_DEPTH, 1));
    if (count < 1 || !outlook.sees(x, y, z, TILE_RADIUS)) return;
    const seed = hashUnit(west, north);
    for (let first = 0; first < count - 1; first += BLADES_PER_BUNDLE) {
      const at = batch.add();
      setFour(batch.values, at, west, north, first, seed);
    }
  }

  function addTiles(map: GroundMap, outlook: Outlook): void {
    const lastLine = GROUND_MAP_SIDE - TILE_METRES;
    const firstLine = (offset: number): number =>
      Math.max(0, Math.floor((offset - settings.z) / TILE_METRES) * TILE_METRES);
    const across = outlook.eye.x - map.west;
    const down = outlook.eye.z - map.north;
    for (let row = firstLine(down); row <= Math.min(lastLine, down + settings.z); row += TILE_METRES) {
      for (
        let column = firstLine(across);
        column <= Math.min(lastLine, across + settings.z);
        column += TILE_METRES
      ) {
        addTile(map, outlook, column, row);
      }
    }
  }

  return {
    mesh: batch.mesh,
    setGround(map) {
      ground = map;
      shape.image.data = map.shape;
      colour.image.data = map.colours;
      shape.needsUpdate = colour.needsUpdate = true;
      // Samples lie on whole metres, which are the centres of texels.
      place.set(map.west - 0.5, map.base, map.north - 0.5, 1 / GROUND_MAP_SIDE);
    },
    refill(outlook, preset, seconds) {
      batch.mesh.material = preset.fans ? fans : blades;
      governor.fit(seconds, (detail) => {
        const perTile = preset.bladesPerSquareMetre * TILE_METRES * TILE_METRES * detail * detail;
        settings.set(perTile, preset.denseMetres, preset.metres, preset.bladeWidth);
        batch.count = 0;
        if (ground) addTiles(ground, outlook);
        return (batch.count * BLADES_PER_BUNDLE) / preset.triangles;
      });
      batch.upload();
    },
    reset: () => governor.reset(),
    dispose() {
      for (const owned of [batch, blades, fans, shape, colour]) owned.dispose();
    },
  };
}

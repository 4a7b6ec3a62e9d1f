import { DoubleSide, type IUniform, type RawShaderMaterial, type Texture, Vector4 } from 'three';
import { MESH_STEPS_PER_METRE } from '#common/space/prop.ts';
import type { Stage } from '../stage.ts';
import fading from './shaders/fading.glsl?raw';
import impostorFragment from './shaders/impostor.frag.glsl?raw';
import impostorVertex from './shaders/impostor.vert.glsl?raw';
import plantFragment from './shaders/plant.frag.glsl?raw';
import propVertex from './shaders/prop.vert.glsl?raw';
import stoneFragment from './shaders/stone.frag.glsl?raw';
import cutting from './shaders/cutting.glsl?raw';

/** One level fades into the next over this share of the distance at which it ends. */
export const FADE_SHARE = 0.1;

export interface FloraMaterials {
  readonly plant: RawShaderMaterial;
  readonly stone: RawShaderMaterial;
  readonly impostor: RawShaderMaterial;
  /** A point that plants must not hide. w is 0 when there is none. */
  readonly revealed: Vector4;
  /** Metres beyond which trees grow to stand in for those left out. */
  readonly thinning: IUniform<number>;
}

export function createFloraMaterials(stage: Stage, pictures: Texture): FloraMaterials {
  const revealed = new Vector4(0, 0, 0, 0);
  const thinning = { value: 1 };
  const shared = {
    uniforms: { uPictures: { value: pictures }, uRevealed: { value: revealed }, uThinning: thinning },
    defines: { FADE_SHARE, METRES_PER_STEP: 1 / MESH_STEPS_PER_METRE },
    shadow: 'cutout',
  } as const;
  // Without multisampling this does nothing, and the shaders' own cut stands.
  const leafy = { ...shared, side: DoubleSide, alphaToCoverage: true };
  return {
    revealed,
    thinning,
    plant: stage.createMaterial({
      ...leafy,
      name: 'plant',
      vertex: fading + propVertex,
      fragment: cutting + plantFragment,
    }),
    stone: stage.createMaterial({
      ...shared,
      name: 'stone',
      vertex: fading + propVertex,
      fragment: cutting + stoneFragment,
    }),
    impostor: stage.createMaterial({
      ...leafy,
      name: 'impostor',
      vertex: fading + impostorVertex,
      fragment: cutting + impostorFragment,
    }),
  };
}

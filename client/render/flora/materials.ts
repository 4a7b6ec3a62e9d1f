import { DoubleSide, type IUniform, type RawShaderMaterial, type Texture, Vector3, Vector4 } from 'three';
import { MESH_STEPS_PER_METRE } from '#common/space/prop.ts';
import { MOST_GROWTH } from '../../flora/far-forest.ts';
import fracture from '../shaders/fracture.glsl?raw';
import type { Stage } from '../stage.ts';
import fading from './shaders/fading.glsl?raw';
import glowing from './shaders/glowing.glsl?raw';
import impostorFragment from './shaders/impostor.frag.glsl?raw';
import impostorVertex from './shaders/impostor.vert.glsl?raw';
import plantFragment from './shaders/plant.frag.glsl?raw';
import propVertex from './shaders/prop.vert.glsl?raw';
import treading from './shaders/treading.glsl?raw';
import stoneFragment from './shaders/stone.frag.glsl?raw';
import cutting from './shaders/cutting.glsl?raw';

/** One level fades into the next over the length of the eye's trail, plus this share of its distance. */
export const FADE_SHARE = 0.012;
export const TRAIL_METRES = 2;
const TRAIL_RATE_PER_SECOND = 3;

export interface FloraMaterials {
  readonly plant: RawShaderMaterial;
  readonly stone: RawShaderMaterial;
  readonly impostor: RawShaderMaterial;
  /** A point that plants must not hide. w is 0 when there is none. */
  readonly revealed: Vector4;
  /** The middle of a circle in which plants lie flat. w is its radius, or 0 when there is none. */
  readonly pressed: Vector4;
  /** Metres beyond which trees grow to stand in for those left out. */
  readonly thinning: IUniform<number>;
  /** Draws the trail after the eye. */
  follow(eye: Vector3, deltaSeconds: number): void;
}

export function createFloraMaterials(stage: Stage, pictures: Texture): FloraMaterials {
  const revealed = new Vector4(0, 0, 0, 0);
  const pressed = new Vector4(0, 0, 0, 0);
  const trail = new Vector3();
  const thinning = { value: 1 };
  const shared = {
    uniforms: {
      uPictures: { value: pictures },
      uRevealed: { value: revealed },
      uPressed: { value: pressed },
      uThinning: thinning,
      uTrail: { value: trail },
    },
    defines: {
      FADE_SHARE,
      MOST_GROWTH: `vec2(${MOST_GROWTH.width}, ${MOST_GROWTH.height})`,
      METRES_PER_STEP: 1 / MESH_STEPS_PER_METRE,
    },
    shadow: 'cutout',
  } as const;
  // Without multisampling this does nothing, and the shaders' own cut stands.
  const leafy = { ...shared, side: DoubleSide, alphaToCoverage: true };
  return {
    revealed,
    pressed,
    thinning,
    follow(eye, deltaSeconds) {
      trail.sub(eye).clampLength(0, TRAIL_METRES);
      trail.multiplyScalar(Math.exp(-TRAIL_RATE_PER_SECOND * deltaSeconds)).add(eye);
    },
    plant: stage.createMaterial({
      ...leafy,
      name: 'plant',
      vertex: fading + treading + propVertex,
      fragment: cutting + glowing + plantFragment,
    }),
    stone: stage.createMaterial({
      ...shared,
      name: 'stone',
      vertex: fading + treading + propVertex,
      fragment: cutting + glowing + fracture + stoneFragment,
    }),
    impostor: stage.createMaterial({
      ...leafy,
      name: 'impostor',
      vertex: fading + impostorVertex,
      fragment: cutting + impostorFragment,
    }),
  };
}

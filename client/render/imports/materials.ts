import {
  ClampToEdgeWrapping,
  DoubleSide,
  FrontSide,
  MirroredRepeatWrapping,
  NearestFilter,
  type RawShaderMaterial,
  RepeatWrapping,
  type Texture,
  Vector3,
} from 'three';
import type { LoadFile } from '#common/space/files.ts';
import type { ImportMap, ImportPart, ImportSpec } from '#common/space/import.ts';
import { decodePicture, textureOf } from '../../travel/decode-picture.ts';
import type { Quality } from '../quality.ts';
import skinning from '../shaders/skinning.glsl?raw';
import type { Stage } from '../stage.ts';
import fragment from './import.frag.glsl?raw';
import vertex from './import.vert.glsl?raw';
import { LAMPS, type LampUniforms } from './lamps.ts';

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
/** The side of one square that all of a model's textures could fill. With many, each is scaled down. */
const SHARED_SIDE: Record<Quality, number> = { minimal: 2048, low: 2560, medium: 5120, high: 8192 };
const LONGEST_SIDE = 2048;
const NO_MAP = [0, 0, 0, 0, 0, 0];

/** What all imported models share. */
export interface Studio {
  readonly stage: Stage;
  readonly lamps: LampUniforms;
  readonly white: Texture;
}

export async function loadTextures(
  { textures }: ImportSpec,
  quality: Quality,
  loadFile: LoadFile,
): Promise<Texture[]> {
  const side = Math.min(LONGEST_SIDE, SHARED_SIDE[quality] / Math.sqrt(textures.length));
  const files = textures.map(({ file }) => loadFile(file));
  const loaded: Texture[] = [];
  // One at a time, since each is whole in memory before it is scaled down.
  for (const [index, { wraps, crisp }] of textures.entries()) {
    const picture = await decodePicture(await files[index], side, {
      premultiplyAlpha: 'none',
      colorSpaceConversion: 'none',
    });
    const [wrapS, wrapT] = [0, 1].map((axis) => WRAPS[wraps[axis] ?? 'repeat']);
    const sampling = {
      wrapS,
      wrapT,
      ...(crisp && { magFilter: NearestFilter, anisotropy: 1 }),
    };
    loaded.push(Object.assign(textureOf(picture), sampling));
  }
  return loaded;
}

export function createPartMaterial(
  { stage, lamps, white }: Studio,
  part: ImportPart,
  textures: readonly Texture[],
  poses: Texture,
): RawShaderMaterial {
  const { colourMap, glowMap, normalMap, blend, cutoff } = part;
  const uniformFor = (map?: ImportMap): { value: Texture } => ({
    value: map ? textures[map.texture] : white,
  });
  const isCutOut = cutoff > 0;
  return stage.createMaterial({
    name: 'import',
    vertex: skinning + vertex,
    fragment,
    defines: { LAMPS, ...(isCutOut && { CUTOUT: 1 }), ...(blend && { BLEND: 1 }) },
    side: part.twoSided ? DoubleSide : FrontSide,
    transparent: blend,
    depthWrite: !blend,
    forceSinglePass: true,
    shadow: blend ? undefined : isCutOut ? 'cutout' : 'solid',
    uniforms: {
      ...lamps,
      uPoses: { value: poses },
      uLoop: { value: new Vector3(-1, 0, 0) },
      uColour: { value: [...part.colour, part.opacity] },
      uGlow: { value: part.glow },
      uFinish: { value: [part.roughness, part.metalness, cutoff, Number(part.unlit)] },
      uColourMap: uniformFor(colourMap),
      uGlowMap: uniformFor(glowMap),
      uNormalMap: uniformFor(normalMap),
      uMapRows: { value: [colourMap, glowMap, normalMap].flatMap((map) => map?.transform ?? NO_MAP) },
    },
  });
}

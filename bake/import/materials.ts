import { imageSize } from 'image-size';
import {
  ClampToEdgeWrapping,
  DoubleSide,
  type Material,
  Matrix3,
  MeshBasicMaterial,
  type MeshPhongMaterial,
  type MeshPhysicalMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  type Texture,
  type Wrapping,
} from 'three';
import type { EmitFile } from '#common/space/files.ts';
import { IMPORT_LIMITS, type ImportMap, type ImportPart, type ImportSpec } from '#common/space/import.ts';
import { checkLimit, type StoredPicture } from './model.ts';

const SHOWN_BY_BROWSERS = new Set(['png', 'jpg', 'webp', 'gif', 'bmp', 'avif']);
/** Glass is drawn as a tint of what lies behind it, and keeps this much of its own colour. */
const GLASS_OPACITY = 0.22;
/** A texture of roughness and metalness is not read. Such a surface is taken for matte. */
const MAPPED = { roughness: 0.7, metalness: 0 };
const STENCIL_CUTOFF = 0.5;
const UPSIDE_DOWN = new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1);

/** Whatever a loader may have made. */
type AnyMaterial = Material & Partial<MeshPhysicalMaterial & Pick<MeshPhongMaterial, 'shininess'>>;
type TextureSpec = ImportSpec['textures'][number];

function wrapOf(wrapping: Wrapping): TextureSpec['wraps'][number] {
  if (wrapping === ClampToEdgeWrapping) return 'clamp';
  return wrapping === MirroredRepeatWrapping ? 'mirror' : 'repeat';
}

/** Only its header is read. */
function checkPicture(bytes: Uint8Array, name: string): string {
  let size;
  try {
    size = imageSize(bytes);
  } catch {
    size = null;
  }
  if (!size?.type || !SHOWN_BY_BROWSERS.has(size.type))
    throw new Error(`Its texture ${name} is not a picture that browsers show. Save it as PNG or JPEG.`);
  if (size.width * size.height > IMPORT_LIMITS.texturePixels)
    throw new Error(`Its texture ${name} is ${size.width} by ${size.height}, and the most is 4096 by 4096.`);
  return size.type;
}

/** The set of texture coordinates that a material's maps share. */
export function uvNameOf(material: Material): string {
  const { map, emissiveMap, normalMap } = material as AnyMaterial;
  const channel = (map ?? emissiveMap ?? normalMap)?.channel ?? 0;
  return channel === 0 ? 'uv' : `uv${channel}`;
}

function partOf(
  material: AnyMaterial,
  mapOf: (texture?: Texture | null) => ImportMap | undefined,
): ImportPart {
  const { color, emissive, emissiveIntensity = 1, transmission = 0, shininess = 0 } = material;
  const { roughness = 1 - Math.sqrt(Math.min(1, shininess / 1000)), metalness = 0 } = material;
  // Collada and OBJ call any material with a texture's alpha transparent, solid walls included.
  const isStencil =
    material.transparent &&
    material.opacity >= 1 &&
    material.roughness === undefined &&
    !(material instanceof MeshBasicMaterial);
  const glow = emissive?.clone().multiplyScalar(emissiveIntensity);
  return {
    colour: [color?.r ?? 1, color?.g ?? 1, color?.b ?? 1],
    opacity: Math.min(1, material.opacity) * (1 - transmission * (1 - GLASS_OPACITY)),
    cutoff: isStencil ? STENCIL_CUTOFF : Math.min(1, material.alphaTest),
    blend: (material.transparent && !isStencil) || transmission > 0,
    glow: [glow?.r ?? 0, glow?.g ?? 0, glow?.b ?? 0],
    ...(material.metalnessMap ? MAPPED : { roughness, metalness }),
    unlit: material instanceof MeshBasicMaterial,
    twoSided: material.side === DoubleSide,
    colourMap: mapOf(material.map),
    glowMap: mapOf(material.emissiveMap),
    normalMap: mapOf(material.normalMap),
  };
}

export interface Palette {
  /** The same description for materials that look the same. */
  describe(material: Material): ImportPart;
  /** Reads and checks each picture that has been used. They are stored as they are. */
  emitTextures(emit: EmitFile): Promise<TextureSpec[]>;
}

export function createPalette(): Palette {
  const used: (Omit<TextureSpec, 'file'> & { picture: StoredPicture })[] = [];

  function mapOf(texture?: Texture | null): ImportMap | undefined {
    if (!texture) return undefined;
    const picture = texture.image as StoredPicture;
    const wraps = [texture.wrapS, texture.wrapT].map(wrapOf);
    let index = used.findIndex((other) => other.picture === picture && String(other.wraps) === String(wraps));
    if (index < 0) index = used.push({ picture, wraps, crisp: texture.magFilter === NearestFilter }) - 1;
    checkLimit(used.length, IMPORT_LIMITS.textures, 'textures');
    if (texture.matrixAutoUpdate) texture.updateMatrix();
    const { elements } = texture.flipY ? UPSIDE_DOWN.clone().multiply(texture.matrix) : texture.matrix;
    return { texture: index, transform: [0, 3, 6, 1, 4, 7].map((at) => elements[at]) };
  }

  return {
    describe: (material) => partOf(material as AnyMaterial, mapOf),
    async emitTextures(emit) {
      const textures: TextureSpec[] = [];
      for (const { picture, ...sampling } of used) {
        const bytes = await picture.read();
        const type = checkPicture(bytes, picture.name);
        textures.push({ file: emit(`texture-${textures.length}.${type}`, bytes), ...sampling });
      }
      return textures;
    },
  };
}

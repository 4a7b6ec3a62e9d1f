import { Texture } from 'three';
import { IMPORT_LIMITS } from '#common/space/import.ts';
import { TROUBLES } from '../ui/text/troubles.ts';

const ANISOTROPY = 4;

/** A picture no wider or taller than `side`. Its size is checked before any pixel is decoded. */
export async function decodePicture(
  bytes: Uint8Array,
  side: number,
  { maxPixels = IMPORT_LIMITS.texturePixels, ...options }: ImageBitmapOptions & { maxPixels?: number } = {},
): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes as BlobPart]));
  try {
    await new Promise((resolve, reject) => {
      image.addEventListener('load', resolve);
      image.addEventListener('error', () => reject(new Error(TROUBLES.notAPicture)));
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > maxPixels)
      throw new Error(`At ${width} by ${height}, it has more than ${maxPixels} pixels.`);
    const scale = Math.min(1, side / Math.max(width, height));
    const [resizeWidth, resizeHeight] = [width, height].map((length) => Math.ceil(length * scale));
    return await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: 'medium', ...options });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The picture is needed again whenever the context is lost, so it is closed only with its texture. */
export function textureOf(picture: ImageBitmap): Texture {
  const texture = Object.assign(new Texture(picture), { anisotropy: ANISOTROPY, needsUpdate: true });
  texture.addEventListener('dispose', () => picture.close());
  return texture;
}

import { transfer } from 'comlink';
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from 'three';
import { PICTURE_HEIGHT, PICTURE_PIXELS, PICTURE_WIDTH } from '#common/props/picture-file.ts';
import type { PropSpec } from '#common/space/prop.ts';
import type { Assets } from '../../assets.ts';

/** Every leaf and impostor picture of a space, as layers of one texture that fill as they are needed. */
export interface Pictures {
  readonly texture: DataArrayTexture;
  /** Resolves to the picture's layer, once it is there. */
  load(fileName: string): Promise<number>;
}

export function createPictures(props: readonly PropSpec[], assets: Assets): Pictures {
  const named = props.flatMap(({ look }) => [look.leaves, look.impostor]);
  const fileNames = [...new Set(named.filter((fileName) => fileName !== null))];
  const layerCount = Math.max(fileNames.length, 1);
  const pixels = new Uint8Array(layerCount * PICTURE_PIXELS * 4);
  const texture = new DataArrayTexture(pixels, PICTURE_WIDTH, PICTURE_HEIGHT, layerCount);
  texture.colorSpace = SRGBColorSpace;
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  const loads = new Map<string, Promise<number>>();

  async function fetchLayer(fileName: string): Promise<number> {
    const file = await assets.loadFile(fileName);
    const layer = fileNames.indexOf(fileName);
    pixels.set(await assets.jobs.decodePicture(transfer(file, [file.buffer])), layer * PICTURE_PIXELS * 4);
    texture.needsUpdate = true;
    return layer;
  }

  return {
    texture,
    load(fileName) {
      const load = loads.get(fileName) ?? fetchLayer(fileName);
      loads.set(fileName, load);
      return load;
    },
  };
}

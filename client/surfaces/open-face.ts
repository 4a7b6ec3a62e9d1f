import type { Piece } from '#common/building/piece.ts';
import { MAX_FILE_BYTES } from '#common/space/limits.ts';
import type { Showing } from '#common/space/surface.ts';
import type { FrameParts } from '../play/frame.ts';
import { decodePicture, textureOf } from '../travel/decode-picture.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import { isAllowed, urlOf } from './consent.ts';
import { cardFace, type Face } from './face.ts';
import { mapFace } from './map-face.ts';
import { audioFace, videoFace } from './media.ts';
import { createFrame } from './page-frame.ts';

export const PICTURE_SIDE = 1280;

function pictureFace(picture: ImageBitmap): Face {
  const texture = textureOf(picture);
  return { texture, aspect: picture.width / picture.height, dispose: () => texture.dispose() };
}

/** The card shows where the page cannot, as in a headset. */
function pageFace(url: URL, aspect: number, behind: HTMLElement): Face {
  const card = cardFace(url.host, aspect);
  const frame = Object.assign(createFrame(url, 'page-in-world'), { inert: true, hidden: true });
  behind.before(frame);
  return {
    ...card,
    frame,
    dispose() {
      frame.remove();
      card.dispose();
    },
  };
}

/** Nothing is asked of an origin that the viewer has not allowed. Rejects with a message that they can read. */
export async function openFace(
  parts: FrameParts,
  piece: Piece,
  showing: Showing,
  aspect: number,
): Promise<Face> {
  const { page, scenery } = parts;
  const { kind, source } = showing;
  const url = urlOf(page, scenery.content.address, showing);
  if (url && !isAllowed(page, showing, url)) return cardFace(SURFACE_TEXT.waiting(kind, url.host), aspect);
  if (kind === 'text') return cardFace(source, aspect);
  if (kind === 'map') return mapFace(parts, piece, aspect);
  if (kind === 'page' && url) return pageFace(url, aspect, page.canvas);
  if (kind === 'picture') {
    const bytes = await (url ? page.gate.tryDownload(url, MAX_FILE_BYTES) : scenery.files.load(source));
    return pictureFace(await decodePicture(bytes, PICTURE_SIDE, { premultiplyAlpha: 'none' }));
  }
  const src = url?.href ?? URL.createObjectURL(new Blob([(await scenery.files.load(source)) as BlobPart]));
  return kind === 'video'
    ? videoFace(src, page.settings)
    : audioFace(src, url?.host ?? '', aspect, page.settings);
}

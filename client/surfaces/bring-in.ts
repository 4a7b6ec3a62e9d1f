import { keptName, MAX_KEPT_BYTES } from '#common/space/kept.ts';
import { MAX_SOURCE_LENGTH, type Showing } from '#common/space/surface.ts';
import type { Replica } from '../replica/replica.ts';
import { decodePicture } from '../travel/decode-picture.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';
import { PICTURE_SIDE } from './open-face.ts';

/** A phone's largest photographs. The player's own file is scaled down before anyone else has it. */
const OWN_PICTURE_PIXELS = 64_000_000;
const PICTURE_QUALITY = 0.86;
const ENDINGS: [Showing['kind'], RegExp][] = [
  ['picture', /\.(png|jpe?g|webp|gif|avif|svg|bmp)$/i],
  ['video', /\.(mp4|webm|ogv|mov|m4v)$/i],
  ['audio', /\.(mp3|ogg|oga|opus|wav|m4a|aac|flac)$|[/.](stream|listen)\b/i],
];

/** What some typed or dropped words most likely are. */
export function guessKind(text: string): Showing['kind'] {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return 'text';
  return ENDINGS.find(([, ending]) => ending.test(new URL(text).pathname))?.[0] ?? 'page';
}

export function showingOfText(words: string, kind = guessKind(words.trim())): Showing {
  const source = kind === 'map' ? '' : words.replaceAll(/\s+/g, ' ').trim();
  if (source.length > MAX_SOURCE_LENGTH) throw new Error(SURFACE_TEXT.tooLong(MAX_SOURCE_LENGTH));
  return { kind, source };
}

/** It also leaves behind whatever else the file says, such as where it was taken. */
async function redrawn(bytes: Uint8Array): Promise<Blob> {
  const picture = await decodePicture(bytes, PICTURE_SIDE, { maxPixels: OWN_PICTURE_PIXELS });
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: 'image/webp', quality: PICTURE_QUALITY });
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Has the host keep a file, and says how to show it. Rejects with a message that a player can read. */
export async function showingOfFile(file: File, { upload }: Replica): Promise<Showing> {
  const kind = ENDINGS.find(
    ([name, ending]) =>
      file.type.startsWith(name.replace('picture', 'image')) || (!file.type && ending.test(file.name)),
  )?.[0];
  if (file.size > MAX_KEPT_BYTES) throw new Error(SURFACE_TEXT.tooLarge(file.name, MAX_KEPT_BYTES / 2 ** 20));
  if (file.type === 'text/plain') return showingOfText(await file.text());
  if (!kind) throw new Error(SURFACE_TEXT.unknownFile(file.name));
  const blob = kind === 'picture' ? await redrawn(await bytesOf(file)) : file;
  const bytes = await bytesOf(blob);
  const source = keptName(blob === file ? file.name : blob.type.replace('/', '.'), bytes);
  await upload(source, bytes);
  return { kind, source };
}

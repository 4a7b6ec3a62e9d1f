import type { AnimationClip, Object3D } from 'three';

/** A model as its file describes it, in metres and with y up. No picture in it has been decoded. */
export interface Model {
  readonly root: Object3D;
  readonly clips: readonly AnimationClip[];
}

/** What each texture of a `Model` has for its image. It is read only if the texture is used. */
export interface StoredPicture {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

/** Reads a file that a model names, such as a texture. It rejects with the name and the cause. */
export type ReadBeside = (reference: string) => Promise<Uint8Array>;

export function checkLimit(count: number, most: number, noun: string): void {
  if (count <= most) return;
  throw new Error(
    `It has ${count.toLocaleString('en')} ${noun}, and the most is ${most.toLocaleString('en')}.`,
  );
}

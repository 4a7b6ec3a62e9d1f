import type { FigureSpec } from '#common/space/figure.ts';
import type { LoadFile } from '#common/space/files.ts';

/** The plants, creatures and models of a picture: all that a player can begin to walk without. */
export interface Dressing {
  readonly isHeld: boolean;
  /** Its files wait, and leave the line to the land and the hunter's coarsest mesh. */
  hold(): void;
  release(): void;
  readonly loadFile: LoadFile;
}

export function createDressing(load: LoadFile, hunter: FigureSpec): Dressing {
  const looks = [hunter.levels, ...(hunter.otherLooks ?? [])];
  const hunterFiles = new Set([hunter.clipsFile, ...looks.map((levels) => levels.at(-1)?.file)]);
  const waiting: (() => void)[] = [];
  const dressing = {
    isHeld: false,
    hold(): void {
      dressing.isHeld = true;
    },
    release(): void {
      dressing.isHeld = false;
      for (const resume of waiting.splice(0)) resume();
    },
    async loadFile(name: string): Promise<Uint8Array> {
      if (dressing.isHeld && !hunterFiles.has(name))
        await new Promise<void>((resume) => waiting.push(resume));
      return load(name);
    },
  };
  return dressing;
}

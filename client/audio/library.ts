import type { LoadFile } from '#common/space/files.ts';
import type { Sound, SoundBank, Take } from '#common/space/sound.ts';
import { createDownload, type Download } from './download.ts';
import { decodeSprite, type Sprite } from './sprite.ts';

/** A sound, and the sprite that holds it. */
export interface Clip {
  readonly sound: Sound;
  readonly sprite: Download<Sprite>;
  lastTake: number;
}

export interface Library {
  readonly clips: ReadonlyMap<string, Clip>;
  /** Fetches the essential sprites, and says whether each has arrived or failed: the rest queue behind them. */
  requestEssentials(): boolean;
}

export function createLibrary(
  context: BaseAudioContext,
  banks: readonly SoundBank[],
  loadFile: LoadFile,
  onTrouble: (message: string) => void,
): Library {
  const clips = new Map<string, Clip>();
  const essentials: Download<Sprite>[] = [];
  let haveSettled = false;
  let areRequested = false;

  for (const bank of banks) {
    const sprite = createDownload(
      async () => decodeSprite(context, bank, await loadFile(bank.file)),
      onTrouble,
    );
    if (bank.essential) essentials.push(sprite);
    for (const [name, sound] of Object.entries(bank.sounds)) clips.set(name, { sound, sprite, lastTake: -1 });
  }

  async function awaitEssentials(): Promise<void> {
    areRequested = true;
    await Promise.all(essentials.map((sprite) => sprite.settled()));
    haveSettled = true;
  }

  return {
    clips,
    requestEssentials() {
      for (const sprite of essentials) sprite.request();
      if (!areRequested) void awaitEssentials();
      return haveSettled;
    },
  };
}

/** A random take, never the same one twice running. */
export function nextTake(clip: Clip): Take {
  const { takes } = clip.sound;
  const skip = 1 + Math.floor(Math.random() * (takes.length - 1));
  clip.lastTake = (clip.lastTake + skip) % takes.length;
  return takes[clip.lastTake];
}

import type { Point } from '#common/math/point.ts';
import { createHearing, hear, type Listener } from './hearing.ts';
import type { Clip } from './library.ts';
import { startVoice, type Voice } from './voice.ts';

export interface Loop {
  /** Tells one source from another across frames. */
  key: string | number;
  name: string;
  at?: Readonly<Point>;
  volume: number;
}

export const MAX_LOOPS = 6;
const FADE_SECONDS = 0.15;
const UNPLACED = createHearing();

/** Returns a function that takes the full list of loops each frame, and plays the loudest few. */
export function createLoops(
  context: BaseAudioContext,
  bus: AudioNode,
  clips: ReadonlyMap<string, Clip>,
  listener: Readonly<Listener>,
): (loops: readonly Loop[]) => void {
  const playing = new Map<Loop['key'], { voice: Voice; clip: Clip; frame: number }>();
  const hearing = createHearing();
  const gains: number[] = [];
  let frame = 0;

  function gainOf(loop: Loop): number {
    const sound = clips.get(loop.name)?.sound;
    if (!sound?.loops) return 0;
    return loop.volume * (loop.at ? hear(listener, loop.at, sound.range, hearing).gain : 1);
  }

  /** The index of the loudest loop not yet taken, or -1 when the rest are silent. */
  function takeLoudest(): number {
    let loudest = -1;
    for (let index = 0; index < gains.length; index++) {
      if (gains[index] > (loudest < 0 ? 0 : gains[loudest])) loudest = index;
    }
    if (loudest >= 0) gains[loudest] = 0;
    return loudest;
  }

  function sustain(loop: Loop, clip: Clip): void {
    clip.sprite.request();
    const sprite = clip.sprite.value;
    if (!sprite) return;
    const heard = loop.at ? hear(listener, loop.at, clip.sound.range, hearing) : UNPLACED;
    let entry = playing.get(loop.key);
    if (entry?.clip !== clip) {
      entry?.voice.stop(FADE_SECONDS);
      const start = { clip, sprite, bus, hearing: heard, volume: 0, pitch: 1, phase: Math.random() };
      entry = { voice: startVoice(context, start), clip, frame };
      playing.set(loop.key, entry);
    }
    entry.frame = frame;
    entry.voice.steer(heard, loop.volume, FADE_SECONDS);
  }

  function stopIfDropped(entry: { voice: Voice; frame: number }, key: Loop['key']): void {
    if (entry.frame === frame) return;
    entry.voice.stop(FADE_SECONDS);
    playing.delete(key);
  }

  return (loops) => {
    frame++;
    gains.length = loops.length;
    for (let index = 0; index < loops.length; index++) gains[index] = gainOf(loops[index]);
    for (let count = 0; count < MAX_LOOPS; count++) {
      const index = takeLoudest();
      if (index < 0) break;
      const clip = clips.get(loops[index].name);
      if (clip) sustain(loops[index], clip);
    }
    playing.forEach(stopIfDropped);
  };
}

import type { Point } from '#common/math/point.ts';
import { createHearing, type Hearing, hear, type Listener } from './hearing.ts';
import type { Clip } from './library.ts';
import type { Sprite } from './sprite.ts';
import { startVoice, type Voice } from './voice.ts';

export interface Shot {
  clip: Clip;
  bus: AudioNode;
  /** Null for a sound that comes from no place. */
  at: Point | null;
  volume: number;
  pitch: number;
}

export interface OneShots {
  /** Plays at once, unless voices have run out and all are more important. */
  fire(shot: Shot, sprite: Sprite): void;
  /** Keeps each sound in its place while the listener moves. */
  follow(): void;
  stopAll(): void;
}

interface Playing {
  shot: Shot;
  voice: Voice;
  importance: number;
}

export const MAX_VOICES = 24;
/** A herd that calls all at once is one chorus, and leaves voices for the rest. */
export const MAX_VOICES_PER_SOUND = 4;
const UNPLACED = createHearing();

export function createOneShots(context: BaseAudioContext, listener: Readonly<Listener>): OneShots {
  const playing: Playing[] = [];
  const hearing = createHearing();

  function hearingOf(shot: Shot): Hearing {
    return shot.at ? hear(listener, shot.at, shot.clip.sound.range, hearing) : UNPLACED;
  }

  function forgetFinished(): void {
    let kept = 0;
    for (const entry of playing) if (entry.voice.endsAt > context.currentTime) playing[kept++] = entry;
    playing.length = kept;
  }

  /** Of equals the oldest gives way, since it has been heard. */
  function makeRoom(clip: Clip, importance: number): boolean {
    const alike = playing.filter((entry) => entry.shot.clip === clip);
    const isChorusFull = alike.length >= MAX_VOICES_PER_SOUND;
    if (!isChorusFull && playing.length < MAX_VOICES) return true;
    const rivals = isChorusFull ? alike : playing;
    const weakest = rivals.reduce((least, entry) => (entry.importance < least.importance ? entry : least));
    if (weakest.importance > importance) return false;
    weakest.voice.stop();
    playing.splice(playing.indexOf(weakest), 1);
    return true;
  }

  return {
    fire(shot, sprite) {
      const heard = hearingOf(shot);
      if (heard.gain === 0) return;
      // Priority decides, and nearness breaks ties.
      const importance = shot.clip.sound.priority + heard.gain / 2;
      forgetFinished();
      if (!makeRoom(shot.clip, importance)) return;
      playing.push({ shot, importance, voice: startVoice(context, { ...shot, sprite, hearing: heard }) });
    },
    follow() {
      forgetFinished();
      for (const { shot, voice } of playing) if (shot.at) voice.steer(hearingOf(shot), shot.volume);
    },
    stopAll() {
      for (const { voice } of playing.splice(0)) voice.stop();
    },
  };
}

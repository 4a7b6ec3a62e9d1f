import type { LoadFile } from '#common/space/files.ts';
import type { MusicTrack } from '#common/space/sound.ts';
import { createDownload, type Download } from './download.ts';
import { createMusicStream } from './music-stream.ts';

export interface Music {
  follow(danger: number): void;
  /** Call during a gesture: some browsers start a media element at no other time. */
  retry(): void;
  /** Falls silent at once. The next `follow` starts afresh. */
  stop(): void;
}

interface Piece {
  track: MusicTrack;
  file: Download<Blob>;
}

/** Music rises with danger at once, but sinks only after this long, so that a lull in a fight is no ending. */
export const CALMING_SECONDS = 8;
/** When the mood changes, its first piece waits for this share of its rest. */
const FIRST_REST_SHARE = 0.25;
/** Danger can pass through two moods within one fade. */
const STREAM_COUNT = 3;
const NO_MOOD = -1;

/** A mood is the tracks that share one least danger. They take turns, with their rests between them. */
export function createMusic(
  context: AudioContext,
  bus: AudioNode,
  tracks: readonly MusicTrack[],
  loadFile: LoadFile,
  onTrouble: (message: string) => void,
): Music {
  const pieces: Piece[] = tracks.map((track) => ({
    track,
    file: createDownload(
      async () => new Blob([(await loadFile(track.file)).slice()], { type: 'audio/mpeg' }),
      onTrouble,
    ),
  }));
  let mood = NO_MOOD;
  let moodMetAt = 0;
  let turn = Math.floor(Math.random() * pieces.length);
  let next: Piece | undefined;
  let dueAt = 0;
  /** The first is the one in front; the others may still be fading out. */
  const streams = Array.from({ length: STREAM_COUNT }, () => createMusicStream(context, bus, onTrouble));

  function moodFor(danger: number): number {
    let highest = NO_MOOD;
    for (const track of tracks) if (track.danger <= danger) highest = Math.max(highest, track.danger);
    return highest;
  }

  function chooseNext(): Piece | undefined {
    const fitting = pieces.filter((piece) => piece.track.danger === mood);
    return fitting[turn++ % fitting.length];
  }

  function changeMood(wanted: number): void {
    mood = wanted;
    streams[0].fadeOut();
    next = chooseNext();
    dueAt = context.currentTime + (next?.track.rest ?? 0) * FIRST_REST_SHARE;
  }

  function playIfDue({ track, file }: Piece): void {
    if (context.currentTime < dueAt) return;
    file.request();
    if (!file.value) return;
    dueAt = Infinity;
    streams.unshift(...streams.splice(-1));
    streams[0].play(file.value, track.volume, () => {
      next = chooseNext();
      dueAt = context.currentTime + track.rest;
    });
  }

  return {
    follow(danger) {
      const wanted = moodFor(danger);
      if (wanted > mood || (wanted < mood && context.currentTime - moodMetAt > CALMING_SECONDS))
        changeMood(wanted);
      if (wanted >= mood) moodMetAt = context.currentTime;
      if (next) playIfDue(next);
      for (const stream of streams) stream.update();
    },
    retry() {
      for (const stream of streams) stream.retry();
    },
    stop() {
      mood = NO_MOOD;
      next = undefined;
      for (const stream of streams) stream.stop();
    },
  };
}

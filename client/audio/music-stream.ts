import { GLIDES_TO_SILENCE } from './mixer.ts';

/** A media element, which decodes a little at a time: a minute decoded whole would take 11 MB. */
export interface MusicStream {
  /** `onEnd` is called if it plays to its end, and not if it is faded out, stopped or replaced. */
  play(file: Blob, volume: number, onEnd: () => void): void;
  fadeOut(): void;
  stop(): void;
  /** Call each frame. It lets go of a file that has faded out. */
  update(): void;
  /** Starts a piece that the browser held back for want of a gesture. */
  retry(): void;
}

const FADE_IN_SECONDS = 0.3;
const FADE_OUT_SECONDS = 0.8;

export function createMusicStream(
  context: AudioContext,
  bus: AudioNode,
  onTrouble: (message: string) => void,
): MusicStream {
  const element = new Audio();
  const level = new GainNode(context, { gain: 0 });
  context.createMediaElementSource(element).connect(level).connect(bus);
  let address: string | null = null;
  let onEnd: (() => void) | null = null;
  let silentAt = Infinity;

  function start(): void {
    // It rejects when held back, which `retry` mends, and on a bad file, which the error event reports.
    element.play().catch(() => {});
  }

  function stop(): void {
    if (address === null) return;
    element.pause();
    URL.revokeObjectURL(address);
    address = null;
    onEnd = null;
    silentAt = Infinity;
  }

  element.addEventListener('ended', () => {
    onEnd?.();
    stop();
  });
  element.addEventListener('error', () => {
    if (address !== null) onTrouble('A piece of music could not be played.');
    stop();
  });

  return {
    play(file, volume, whenEnded) {
      stop();
      address = URL.createObjectURL(file);
      onEnd = whenEnded;
      element.src = address;
      level.gain.setValueAtTime(0, context.currentTime);
      level.gain.setTargetAtTime(volume, context.currentTime, FADE_IN_SECONDS);
      start();
    },
    fadeOut() {
      if (!onEnd) return;
      onEnd = null;
      level.gain.setTargetAtTime(0, context.currentTime, FADE_OUT_SECONDS);
      silentAt = context.currentTime + FADE_OUT_SECONDS * GLIDES_TO_SILENCE;
    },
    stop,
    update() {
      if (context.currentTime >= silentAt) stop();
    },
    retry() {
      if (onEnd && element.paused) start();
    },
  };
}

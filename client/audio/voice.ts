import type { Hearing } from './hearing.ts';
import { type Clip, nextTake } from './library.ts';
import { GLIDE_SECONDS, GLIDES_TO_SILENCE } from './mixer.ts';
import { endOf, type Sprite, startOf } from './sprite.ts';

/** One playing of a clip. */
export interface Voice {
  /** Context time at which it falls silent. */
  readonly endsAt: number;
  /** Glides to a new gain, pan and tone. It is cheap when they have hardly changed. */
  steer(hearing: Readonly<Hearing>, volume: number, glideSeconds?: number): void;
  bend(semitones: number, glideSeconds: number): void;
  stop(glideSeconds?: number): void;
}

export interface VoiceStart {
  clip: Clip;
  sprite: Sprite;
  bus: AudioNode;
  hearing: Readonly<Hearing>;
  volume: number;
  /** A factor on the speed of playback. */
  pitch: number;
  /** How far into a loop to begin, from 0 to 1. */
  phase?: number;
}

const SEMITONES_PER_OCTAVE = 12;
const CENTS_PER_SEMITONE = 100;
/** Smaller relative changes are inaudible, and not worth an event on the audio thread. */
const AUDIBLE_CHANGE = 0.02;
/** Decibels; a low-pass node peaks at its cutoff unless its Q is this low. */
const FLAT_Q = -3;

function differs(value: number, other: number): boolean {
  return Math.abs(value - other) > AUDIBLE_CHANGE * Math.max(value, other);
}

export function startVoice(context: BaseAudioContext, start: VoiceStart): Voice {
  const { clip, sprite, hearing } = start;
  const { sound } = clip;
  const take = nextTake(clip);
  const from = startOf(sprite, take);
  const highestHertz = context.sampleRate / 2;
  const playbackRate = start.pitch * 2 ** (((Math.random() * 2 - 1) * sound.detune) / SEMITONES_PER_OCTAVE);
  let gain = hearing.gain * start.volume * sound.volume;
  let { pan, cutoffHertz } = hearing;
  let endsAt = sound.loops ? Infinity : context.currentTime + take.seconds / playbackRate;

  const source = new AudioBufferSourceNode(context, {
    buffer: sprite.buffer,
    playbackRate,
    loop: sound.loops,
    loopStart: from,
    loopEnd: endOf(sprite, take),
  });
  const tone = new BiquadFilterNode(context, { frequency: Math.min(cutoffHertz, highestHertz), Q: FLAT_Q });
  const level = new GainNode(context, { gain });
  const panner = new StereoPannerNode(context, { pan });
  source.connect(tone).connect(level).connect(panner).connect(start.bus);
  source.addEventListener('ended', () => panner.disconnect());
  if (sound.loops) source.start(0, from + (start.phase ?? 0) * take.seconds);
  else source.start(0, from, take.seconds);

  return {
    get endsAt() {
      return endsAt;
    },
    steer(wanted, volume, glideSeconds = GLIDE_SECONDS) {
      const now = context.currentTime;
      const wantedGain = wanted.gain * volume * sound.volume;
      if (differs(wantedGain, gain)) {
        gain = wantedGain;
        level.gain.setTargetAtTime(gain, now, glideSeconds);
      }
      if (Math.abs(wanted.pan - pan) > AUDIBLE_CHANGE) {
        pan = wanted.pan;
        panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
      }
      if (differs(wanted.cutoffHertz, cutoffHertz)) {
        cutoffHertz = wanted.cutoffHertz;
        tone.frequency.setTargetAtTime(Math.min(cutoffHertz, highestHertz), now, GLIDE_SECONDS);
      }
    },
    bend(semitones, glideSeconds) {
      source.detune.setTargetAtTime(semitones * CENTS_PER_SEMITONE, context.currentTime, glideSeconds);
    },
    stop(glideSeconds = GLIDE_SECONDS) {
      endsAt = context.currentTime + glideSeconds * GLIDES_TO_SILENCE;
      level.gain.setTargetAtTime(0, context.currentTime, glideSeconds);
      source.stop(endsAt);
    },
  };
}

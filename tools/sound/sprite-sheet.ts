import { TAU } from '#common/math/scalar.ts';
import {
  LOOP_OVERRUN_SECONDS,
  MARKER_SEARCH_SECONDS,
  MARKER_SECONDS,
  type Sound,
  type Take,
} from '#common/space/sound.ts';
import type { SoundSource } from '#common/space/sound-source.ts';
import { loudnessOf } from './levels.ts';
import { mixInto, SAMPLE_RATE, scale, toGain, toSamples } from './signal.ts';
import { synthesise } from './synthesise.ts';

export interface SpriteSheet {
  samples: Float32Array;
  sounds: Record<string, Sound>;
}

export interface SpriteSound
  extends Pick<SoundSource, 'loudness' | 'range' | 'priority' | 'detune' | 'caption'> {
  takes: Float32Array[];
  loops: boolean;
}

const PIP = { hertz: 1500, seconds: 0.012, gain: 0.6 };
/** MP3 smears a sound over about one frame each way, which must not reach its neighbour. */
const GAP_SECONDS = 0.07;
const DEFAULT_DETUNE = 1;
/** Takes start on whole milliseconds, which keeps the index short. */
const SAMPLES_PER_MILLISECOND = SAMPLE_RATE / 1000;

function createPip(): Float32Array {
  const length = toSamples(PIP.seconds);
  return new Float32Array(length).map((_, index) => {
    const window = Math.sin((Math.PI * index) / length) ** 2;
    return PIP.gain * window * Math.sin((TAU * PIP.hertz * index) / SAMPLE_RATE);
  });
}

function withOverrun(loop: Float32Array): Float32Array {
  const length = loop.length + toSamples(LOOP_OVERRUN_SECONDS);
  return new Float32Array(length).map((_, index) => loop[index % loop.length]);
}

function roundUpToMillisecond(samples: number): number {
  return Math.ceil(samples / SAMPLES_PER_MILLISECOND) * SAMPLES_PER_MILLISECOND;
}

/** The volume that brings samples of one loudness to another, given in decibels. */
export function volumeFor(loudness: number, decibels: number): number {
  return Number((toGain(decibels) / loudness).toPrecision(3));
}

export function synthesiseAll(sources: Readonly<Record<string, SoundSource>>): Record<string, SpriteSound> {
  const sounds = Object.entries(sources).map(([name, source]): [string, SpriteSound] => {
    const takes = Array.from({ length: source.takes ?? 1 }, (_, take) => synthesise(name, source, take));
    return [name, { ...source, takes, loops: source.loop !== undefined }];
  });
  return Object.fromEntries(sounds);
}

/** Lays every take end to end behind the marker. */
export function layOutSprite(sources: Readonly<Record<string, SpriteSound>>): SpriteSheet {
  const pieces = [{ start: toSamples(MARKER_SECONDS - PIP.seconds / 2), samples: createPip() }];
  const sounds: Record<string, Sound> = {};
  let end = toSamples(MARKER_SEARCH_SECONDS + GAP_SECONDS);

  function append(samples: Float32Array, loops: boolean): Take {
    const piece = { start: end, samples: loops ? withOverrun(samples) : samples };
    pieces.push(piece);
    end += roundUpToMillisecond(piece.samples.length) + toSamples(GAP_SECONDS);
    return { start: piece.start / SAMPLE_RATE, seconds: roundUpToMillisecond(samples.length) / SAMPLE_RATE };
  }

  for (const [name, source] of Object.entries(sources)) {
    const { takes, loops, range, priority, caption, detune = DEFAULT_DETUNE } = source;
    // Takes share one volume, so all come down to the loudness of the quietest.
    const loudnesses = takes.map(loudnessOf);
    const quietest = Math.min(...loudnesses);
    for (const [take, samples] of takes.entries()) scale(samples, quietest / loudnesses[take]);
    sounds[name] = {
      takes: takes.map((samples) => append(samples, loops)),
      volume: volumeFor(quietest, source.loudness),
      loops,
      range,
      detune,
      priority,
      ...(caption && { caption }),
    };
  }

  const samples = new Float32Array(end);
  for (const piece of pieces) mixInto(samples, piece.samples, piece.start, 1);
  return { samples, sounds };
}

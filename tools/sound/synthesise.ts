import { createRandom, hashBits, type Random } from '#common/math/random.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { Layer, Recipe } from '#common/space/sound-source.ts';
import { Filter } from './filter.ts';
import { generateGrains } from './grains.ts';
import { peakOf } from './levels.ts';
import { generateModes } from './modes.ts';
import { generateNoise } from './noise.ts';
import { reverberate } from './reverb.ts';
import { LOOP_OVERLAP_SECONDS, shape } from './shaping.ts';
import { mixInto, type Performance, scale, toGain, toRatio, toSamples, whiteNoise } from './signal.ts';
import { generateVoice } from './throat.ts';

/** Leaves room for the overshoot that MP3 coding adds. */
export const PEAK = 0.7;
/** How far a take strays from its recipe at a variety of 1. */
const STRAY = { takeSemitones: 1, layerSemitones: 0.5, inflection: 1.3, tempo: 0.1, decibels: 1.5 };
/** What a wholly loose repeat may lose, and how far its pitch may stray. */
const LOOSE = { decibels: 12, semitones: 2 };
const RUMBLE_HERTZ = 28;
/** A tail is cut where it has fallen this far below the peak. */
const TAIL_DECIBELS = -40;
const TAIL_FADE_SHARE = 0.15;
const LONGEST_TAIL_FADE_SECONDS = 0.6;

interface Note {
  start: number;
  samples: Float32Array;
  gain: number;
}

/** What all the layers of one take share. */
interface Reading {
  variety: number;
  tempo: number;
  semitones: number;
  loop: number | undefined;
}

function generate(layer: Layer, performance: Performance): Float32Array {
  switch (layer.kind) {
    case 'noise':
      return generateNoise(layer, performance);
    case 'modes':
      return generateModes(layer, performance);
    case 'grains':
      return generateGrains(layer, performance);
    case 'voice':
      return generateVoice(layer, performance);
  }
}

/** No animal cries twice alike: each point of a voice's tune moves a little. */
function inflect(layer: Layer, variety: number, random: Random): Layer {
  if (layer.kind !== 'voice' || typeof layer.pitch === 'number') return layer;
  const pitch = layer.pitch.map((hertz) => hertz * toRatio(whiteNoise(random) * variety * STRAY.inflection));
  return { ...layer, pitch };
}

function lengthOf(layer: Layer, { loop, tempo }: Reading): number {
  if (layer.seconds !== undefined) return toSamples(layer.seconds * tempo);
  if (loop === undefined) throw new Error(`A ${layer.kind} layer needs seconds, unless it fills a loop`);
  return toSamples(loop + LOOP_OVERLAP_SECONDS);
}

function playLayer(layer: Layer, reading: Reading, random: Random): Note[] {
  const { count, every, loose = 0, fade = 0, notes = [0] } = layer.repeat ?? { count: 1, every: 0 };
  const played: Note[] = [];
  for (let beat = 0; beat < count; beat++) {
    const note = notes[beat % notes.length];
    if (note === null) continue;
    const stray = whiteNoise(random) * reading.variety * (STRAY.layerSemitones + loose * LOOSE.semitones);
    const transpose = toRatio(note + reading.semitones + stray);
    const performance = { length: lengthOf(layer, reading), transpose, random };
    const samples = generate(inflect(layer, reading.variety, random), performance);
    shape(samples, layer, random);
    const beats = beat === 0 ? 0 : beat + whiteNoise(random) * Math.min(loose, 1);
    const lost = beat * fade + Math.abs(whiteNoise(random)) * loose * LOOSE.decibels;
    played.push({
      samples,
      start: toSamples(((layer.at ?? 0) + beats * every) * reading.tempo),
      gain: toGain(whiteNoise(random) * reading.variety * STRAY.decibels - lost),
    });
  }
  return played;
}

function mixDown(notes: readonly Note[], space: Recipe['space']): Float32Array {
  const dry = new Float32Array(Math.max(...notes.map((note) => note.start + note.samples.length)));
  for (const note of notes) mixInto(dry, note.samples, note.start, note.gain);
  const rumble = new Filter(RUMBLE_HERTZ);
  for (let index = 0; index < dry.length; index++) dry[index] = rumble.feed(dry[index]).high;
  if (!space) return dry;
  const mixed = reverberate(dry, space.seconds);
  scale(mixed, toGain(space.level));
  mixInto(mixed, dry, 0, 1);
  return mixed;
}

function trimTail(samples: Float32Array): Float32Array {
  const floor = peakOf(samples) * toGain(TAIL_DECIBELS);
  const last = samples.findLastIndex((sample) => Math.abs(sample) > floor);
  const fadeFrom = last - Math.min(Math.floor(last * TAIL_FADE_SHARE), toSamples(LONGEST_TAIL_FADE_SECONDS));
  for (let index = fadeFrom; index <= last; index++) samples[index] *= smoothstep(last, fadeFrom, index);
  return samples.subarray(0, last + 1);
}

/** Whatever rings on past the end is heard at the beginning, as it would be on the second time round. */
function foldIntoLoop(samples: Float32Array, seconds: number): Float32Array {
  const loop = new Float32Array(toSamples(seconds));
  mixInto(loop, samples, 0, 1);
  return loop;
}

/** One take of a recipe. The same name and take always give the same samples. */
export function synthesise(name: string, recipe: Recipe, take: number): Float32Array {
  const seed = Buffer.from(name).reduce((hash, byte) => hashBits(hash, byte), take);
  const random = createRandom(seed);
  const { loop, variety = 1 } = recipe;
  const reading: Reading = {
    loop,
    variety,
    tempo: loop === undefined ? 1 + whiteNoise(random) * variety * STRAY.tempo : 1,
    semitones: whiteNoise(random) * variety * STRAY.takeSemitones,
  };
  // A stream for each layer, so that editing one leaves the others as they were.
  const notes = recipe.layers.flatMap((layer, index) =>
    (layer.take ?? take) === take ? playLayer(layer, reading, createRandom(hashBits(seed, index))) : [],
  );
  if (notes.length === 0) throw new Error(`Take ${take} of the sound "${name}" has no layers`);
  const mixed = mixDown(notes, recipe.space);
  const samples = loop === undefined ? trimTail(mixed) : foldIntoLoop(mixed, loop);
  const peak = peakOf(samples);
  if (!(peak > 0)) throw new Error(`The sound "${name}" has a layer that is silent`);
  scale(samples, PEAK / peak);
  return samples;
}

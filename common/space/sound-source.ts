import type { AmbienceRule, MusicTrack } from './sound.ts';

// What an author writes, and tools/sound/ bakes. Times are seconds, pitches hertz and levels decibels.

/** One value, or several spread evenly over a layer's length and joined smoothly. */
export type Contour = number | readonly number[];

export interface Repeat {
  count: number;
  every: number;
  /** Each repeat starts up to this share of `every` early or late, and varies as much in level. */
  loose?: number;
  /** Decibels lost with each repeat. */
  fade?: number;
  /** Semitones for each repeat in turn, starting over at the end; null is a rest. */
  notes?: readonly (number | null)[];
}

interface Shaping {
  /** Sounds in this take only, counted from 0. */
  take?: number;
  at?: number;
  /** Left out in a loop, the layer fills it. */
  seconds?: number;
  /** Of its loudest moment, against the other layers. */
  level?: number;
  attack?: number;
  /** Decibels lost over its length. */
  decay?: number;
  /** A factor on its amplitude. */
  swell?: Contour;
  /** Regular beating. Sharpness above 1 narrows each beat, from a throb towards a rattle. */
  pulse?: { rate: Contour; depth: number; sharpness?: number };
  /** Irregular fluttering; its depth is in decibels. */
  flutter?: { rate: number; depth: number };
  /** Saturation: 1 warms, 5 tears. */
  drive?: number;
  repeat?: Repeat;
}

/** Air, water and scrapes: noise around a pitch. */
export interface NoiseLayer extends Shaping {
  kind: 'noise';
  pitch: Contour;
  /** 0.5 is a wide hiss, 20 nearly a whistle. */
  focus?: number;
}

/** Anything that rings: wood, stone, a drum, a chest, a whistle. */
export interface ModesLayer extends Shaping {
  kind: 'modes';
  pitch: Contour;
  /** Each mode's multiple of the pitch. */
  ratios: readonly number[];
  /** Decibels by which each mode is weaker than the one before. */
  slope?: number;
  /** Extra decibels that a mode loses over the layer's length, for each octave above the pitch. */
  damping?: number;
  vibrato?: { rate: number; semitones: number };
}

/** Many small events at random: grit, crackle, drops, bubbles. */
export interface GrainsLayer extends Shaping {
  kind: 'grains';
  grain: 'crack' | 'bubble';
  /** Grains a second. */
  rate: Contour;
  /** The lowest and highest. */
  pitches: readonly [number, number];
  /** How many cycles each grain rings for. */
  ring: number;
  /** Decibels between the loudest grains and the faintest, which are the most common. */
  spread?: number;
}

/** A throat: a buzzing source heard through formants. */
export interface VoiceLayer extends Shaping {
  kind: 'voice';
  pitch: Contour;
  /** The lower they are, the bigger the animal. */
  formants: readonly number[];
  /** A factor on the formants: above 1 the jaws are open. */
  mouth?: Contour;
  /** How narrow the formants are: 3 is fleshy, 12 a horn. */
  focus?: number;
  /** From 0 to 1, as are the next two: how much of it is air. */
  breath?: Contour;
  /** Unsteadiness from one cycle to the next. */
  roughness?: Contour;
  /** Undertones, an octave and a twelfth below. */
  growl?: Contour;
}

export type Layer = NoiseLayer | ModesLayer | GrainsLayer | VoiceLayer;

export interface Recipe {
  layers: readonly Layer[];
  /** Makes it a seamless loop of this length. */
  loop?: number;
  /** How much takes and layers stray from the recipe in pitch, time and level: 0 for music, 1 by default. */
  variety?: number;
  /** Reverberation: its level against the dry sound, and how long it takes to fall by 60 dB. */
  space?: { level: number; seconds: number };
}

export interface SoundSource extends Recipe {
  takes?: number;
  /** How loud its loudest fifth of a second is up close, in decibels below full scale. */
  loudness: number;
  /** These four are as in `Sound`. */
  range: number;
  priority: number;
  detune?: number;
  caption?: string;
}

export interface MusicSource extends Recipe, Pick<MusicTrack, 'danger' | 'rest'> {
  loudness: number;
}

export interface BankSource {
  name: string;
  essential?: boolean;
  /** From the fewest bytes to the most. Low, pure voices need the fewest. */
  fidelity: 'low' | 'deep' | 'middle' | 'bright';
  sounds: Readonly<Record<string, SoundSource>>;
  ambience?: readonly AmbienceRule[];
  music?: Readonly<Record<string, MusicSource>>;
}
